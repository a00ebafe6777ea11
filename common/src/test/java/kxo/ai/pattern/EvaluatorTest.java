package kxo.ai.pattern;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import kxo.base.Rng;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvaluatorTest {
    private static PatternContext at(Position position) {
        return PatternContext.of(position, Weights.best(position.rules()));
    }

    /** The evaluation, and then what the network adds to each empty cell's priority. */
    private static List<Integer> opinions(PatternContext patterns) {
        int[] plain = new int[patterns.board().rules().cells() + 1];
        int count = patterns.board().listEmpties(plain, 0);
        int[] corrected = plain.clone();
        patterns.moves().rank(plain, 0, count);
        patterns.evaluator().rank(corrected, 0, count);
        return IntStream.concat(
                        IntStream.of(patterns.evaluator().evaluate()),
                        IntStream.range(0, count)
                                .map(i -> MoveGenerator.priority(corrected[i])
                                        - MoveGenerator.priority(plain[i]) / Network.PRIORITY_DIVISOR))
                .boxed()
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"15,15", "9,12", "26,26"})
    void movesAndTakingThemBackLeaveWhatLoadingGives(int columns, int rows) {
        Rng random = new Rng(columns);
        Rules rules = Rules.of(columns, rows);
        Deque<Position> line = new ArrayDeque<>(List.of(Samples.unfinished(rules, rules.cells() * 3 / 4, random)));
        PatternContext patterns = at(line.getLast());
        for (int step = 0; step < 150; step++) {
            if (line.size() > 1 && (line.getLast().outcome().isOver() || random.nextInt(5) < 2)) {
                line.removeLast();
                patterns.board().undo();
            } else {
                Cell move = Samples.anyMove(line.getLast(), random);
                line.addLast(line.getLast().play(move));
                patterns.board().play(rules.index(move));
            }
            if (random.nextInt(4) == 0) {
                assertThat(opinions(patterns)).isEqualTo(opinions(at(line.getLast())));
            }
        }
    }

    /** Marks all over a large board give the largest sums, which must still fit their lanes. */
    @ParameterizedTest
    @CsvSource({"9,12,10", "15,15,20", "15,15,110", "26,26,100", "26,26,200", "26,26,340"})
    void theLanesGiveWhatFloatingPointGives(int columns, int rows, int marks) {
        Rules rules = Rules.of(columns, rows);
        Position position = Samples.unfinished(rules, rules.cells() - marks, new Rng(marks));
        PatternContext patterns = at(position);
        int plainEvaluation = patterns.board().evaluate();
        PlainNetwork expected = new PlainNetwork(position, plainEvaluation);
        Iterator<Integer> opinions = opinions(patterns).iterator();
        // Rounding errors grow with the sums. An overflow would be off by thousands.
        double rounding = 3 + marks / 10.0;
        assertThat((double) opinions.next()).isCloseTo(plainEvaluation + expected.correction(), within(rounding));
        for (int cell = 0; cell < rules.cells(); cell++) {
            if (patterns.board().isEmpty(cell)) {
                assertThat((double) opinions.next()).isCloseTo(expected.priority(cell), within(5 * rounding));
            }
        }
    }

    @Test
    void evaluationsOfEarlierPositionsNeverLeakIntoLaterOnes() {
        Rules rules = Rules.of(15, 15);
        List<Position> positions = List.of(
                Position.empty(rules, Mark.O),
                Position.after(rules, Mark.O, Samples.cells("H8 A1 I8 A2")),
                Position.after(rules, Mark.X, Samples.cells("A1 H8 A2 I8")),
                Position.after(rules, Mark.X, Samples.cells("H8 A1 I8 A2")),
                Position.empty(rules, Mark.X));
        PatternContext reused = at(positions.get(1));
        for (int round = 0; round < 2; round++) {
            for (Position position : positions) {
                assertThat(opinions(reused.load(position))).as("%s", position).isEqualTo(opinions(at(position)));
            }
        }
    }

    @Test
    void aPositionIsWorthTheSameTurnedMirroredOrWithTheMarksSwapped() {
        Rules rules = Rules.of(15, 15);
        List<Cell> moves = Samples.cells("C2 D3 D2 E2 C4 C3 B3 E4");
        PatternContext original = at(Position.after(rules, Mark.O, moves));
        List<Cell> turned = moves.stream()
                .map(cell -> new Cell(14 - cell.row(), cell.column()))
                .toList();
        assertThat(at(Position.after(rules, Mark.X, turned)).evaluator().evaluate())
                .isEqualTo(original.evaluator().evaluate())
                .isNotEqualTo(original.board().evaluate());
    }

    @Test
    void otherGamesThanFiveInARowGoWithoutTheNetwork() {
        assertThat(Weights.best(Rules.of(7, 7))).isSameAs(Weights.fitted());
    }
}
