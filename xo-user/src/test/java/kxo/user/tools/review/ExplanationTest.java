package kxo.user.tools.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import kxo.ai.catalog.AgentSpec;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Samples;
import kxo.user.tools.analysis.Analyst;
import kxo.user.viewer.board.Attack;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplanationTest {
    /** The last of the moves is the mistake. O starts. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            15 | 5 | H8 I9 G9 I7 J8 I8 A1            | I7 I8 I9    | A1 ignores X's open three: I[0-9]+ makes an open four.
            15 | 5 | H8 A1 I8 O1 J8 G8 K8 A15        | H8 I8 J8 K8 | A15 ignores O's four: L8 wins.
            15 | 5 | H8 A1 I8 O1 J8 G8 K8 A15 O15    | H8 I8 J8 K8 | O had a four, and L8 wins at once.
            15 | 5 | H8 A1 I8 O1 J8 A15 O15          | H8 I8 J8    | O missed a win: [GK]8 makes an open four.
            15 | 5 | H8 G8 I8 A1 J8 O1 K9 A15 K10 O15 | H8 I8 J8 K9 K10 | O15 lets O attack: K8 makes a fork .a four and an open three..
            3  | 3 | A1 C3 C1 B1 A2 B3               | A1 A2       | B3 ignores O's two: A3 wins.
            """)
    void namesTheThreatAndItsMarks(int size, int goal, String moves, String marks, String sentence)
            throws InterruptedException {
        Rules rules = new Rules(size, size, goal, false);
        List<Cell> cells = Samples.cells(moves);
        Position before = Position.after(rules, Mark.O, cells.subList(0, cells.size() - 1));
        Analyst analyst = Analyst.of(AgentSpec.parse("negamax:nodes=20000"), rules);
        ReviewedMove mistake = new ReviewedMove(
                before.plies(),
                before.turn(),
                analyst.scoreOf(before, cells.get(before.plies())),
                analyst.best(before),
                Optional.empty());

        Explanation why = Explanation.of(before, mistake);

        assertThat(why.sentence()).matches(sentence);
        assertThat(why.marks()).containsExactlyInAnyOrderElementsOf(Samples.cells(marks));
    }

    @Test
    void aMoveThatThreatensTwoLinesIsAFork() {
        Attack attack = Attack.of(Position.parse("O.X/.X./..O O"), Mark.O, Cell.parse("A3"));
        assertThat(attack.name()).isEqualTo("a fork (two ways to win)");
        assertThat(attack.marks()).containsExactlyInAnyOrderElementsOf(Samples.cells("A1 C3"));
    }
}
