package kxo.user.viewer.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Players;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Samples;
import kxo.game.Thought;
import kxo.game.Value;
import kxo.protocol.Event;
import kxo.protocol.Score;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvaluationBarTest {
    /** O starts. A belief is an estimate, a proven value, or - for none. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A1 D4 A4       | -    | -    | 0    | 0    | No estimate of who is ahead
            A1 D4 A4       | 0.8  | 0.4  | 0.7  | 0.3  | O is ahead
            A1 D4 A4       | 0.52 | 0.5  | 0.51 | 0.49 | About even
            A1 D4 A4       | -    | 0.7  | 0.3  | 0.7  | X is ahead, says X
            A1 D4 A4       | 0.8  | 0.7  | 0.3  | 0.2  | Each thinks it is ahead
            A1 D4 A4       | 0.2  | 0.3  | 0.2  | 0.3  | Each thinks it is behind
            A1 D4 A4       | win  | 0.9  | 1    | 0    | O can force a win
            A1 D4 A4       | 0.9  | win  | 0    | 1    | X can force a win
            A1 D4 A4       | draw | 0.9  | 0.5  | 0.5  | A draw with best play
            A1 D4 A4       | -    | loss | 0.95 | 0.05 | O is ahead, says X
            A1 D4 A2 D1    | 0.1  | 0.9  | 1    | 0    | O can force a win
            B2 D4 C2       | 0.1  | 0.9  | 1    | 0    | O can force a win
            A1 D4 A2 D1 A3 | 0.1  | win  | 1    | 0    | O won
            """)
    void resultsOutrankProofsAndProofsOutrankEstimates(
            String moves, String noughts, String crosses, double o, double x, String caption) {
        List<Cell> cells = Samples.cells(moves);
        Position position = Position.after(Rules.KXO, Mark.O, cells);
        Map<Mark, Thought> thoughts = Map.of(Mark.O, thought(noughts), Mark.X, thought(crosses));
        EvaluationBar lead = EvaluationBar.of(
                new Event.Board(1, 1, position, cells, new Players("a", "b"), thoughts, Score.NONE),
                position.outcome());
        assertThat(lead.caption().strip()).isEqualTo(caption);
        assertThat(new double[] {lead.o(), lead.x()}).containsExactly(new double[] {o, x}, within(1e-9));
    }

    private static Thought thought(String belief) {
        Value value = Value.parse(belief);
        OptionalDouble estimate = belief.equals("-")
                ? OptionalDouble.empty()
                : OptionalDouble.of(value == Value.UNKNOWN ? Double.parseDouble(belief) : value.scoreOr(0));
        return new Thought(1, 1, value, estimate, 1, "");
    }
}
