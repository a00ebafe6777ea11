package kxo.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import kxo.ai.catalog.AgentSpec;
import kxo.base.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Isolated("one test changes the default locale")
class NotationTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        O.../.X../..../....        | O.../.X../..../.... O
        O.../..../..../....        | O.../..../..../.... X
        X../.../...                | X../.../... O
        '  o... / .x.. /..../....   x ' | O.../.X../..../.... X
        .                          | . O
        """)
    void readsPositionsAsPeopleTypeThem(String typed, String clean) {
        assertThat(Position.parse(typed)).hasToString(clean);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        O../.X/...              | row 2 has 2 cells, but row 1 has 3
        O?./.../...             | row 1 has '?'
        OO./.../...             | O has 2 marks and X has 0
        O../.../... O           | O has more marks
        OOO/XXX/... O           | both sides have a line
        OOO/XX./X.. O           | O has already won
        OOO./XX.X/X.X./.OOO X   | O had already won before its last move
        .../.../... Z           | a side is O or X
        ...........................  | 1 to 26
        """)
    void namesWhatIsWrongWithAPosition(String text, String cause) {
        assertThatThrownBy(() -> Position.parse(text))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        a   | no row number
        aa1 | more than one column letter
        a0  | rows count from 1
        1   | no column letter
        e1  | the columns are A to D
        a5  | the rows are 1 to 4
        b2  | B2 is already taken
        a99999999999 | too long
        b-2 | is not a cell
        """)
    void namesWhatIsWrongWithACell(String text, String cause) {
        Position position = Position.parse("..../.O../..../....");
        assertThatThrownBy(() -> position.play(Cell.parse(text)))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void cellsAndAgentsDoNotDependOnTheLocale() {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            assertThat(Cell.parse(" i10\r")).isEqualTo(new Cell(8, 9)).hasToString("I10");
            assertThat(AgentSpec.parse("MCTS:ITERATIONS=5")).hasToString("mcts:iterations=5");
            assertThat(Value.WIN).hasToString("win");
            assertThat(Text.decimal(1.5, 2)).isEqualTo("1.50");
        } finally {
            Locale.setDefault(usual);
        }
    }

    @ParameterizedTest
    @CsvSource({"1,1", "2,2", "3,3", "4,3", "5,4", "7,4", "8,5", "26,5", "2x1,2", "3X8,5"})
    void theGoalFollowsTheLongerSide(String size, int goal) {
        assertThat(Notation.size(size).goal()).isEqualTo(goal);
    }

    @Test
    void historiesComeBackAsTheyWerePrinted() {
        List<Cell> moves = Samples.cells("B2 C2 A10");
        assertThat(Notation.history(moves)).isEqualTo("Moves: B2 -> C2 -> A10");
        assertThat(Notation.parseHistory("X> moves:  b2->C2 ->  a10 -> ")).isEqualTo(moves);
        assertThat(Notation.parseHistory("Moves:")).isEmpty();
    }

    @Test
    void outsideTextInAMessageIsPlain() {
        assertThatThrownBy(() -> Cell.parse("\033[2J")).hasMessageStartingWith("'\\x1b[2J'");
    }
}
