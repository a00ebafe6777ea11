package kxo.ai;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import kxo.base.Rng;
import kxo.game.Candidate;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Oracle;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Samples;
import kxo.game.Value;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BlockingTest {
    private static final List<String> SEARCHES = List.of(
            "negamax:nodes=500",
            "solver:nodes=500",
            "mcts:iterations=50",
            "minimax:depth=1",
            "alphabeta:depth=2",
            "easy",
            "medium",
            "hard",
            "perfect");

    private static List<Cell> winningCells(Position position, Mark side) {
        Position toMove = Position.arranged(position.rules(), position.cellsOf(Mark.O), position.cellsOf(Mark.X), side);
        return toMove.legalMoves().stream()
                .filter(cell -> toMove.play(cell).outcome().winner().isPresent())
                .toList();
    }

    @Property(tries = 80, seed = "28")
    void againstTwoThreatsASearchWinsAtOnceOrElseBlocks(@ForAll long seed) throws InterruptedException {
        Rng random = new Rng(seed);
        int side = 4 + random.nextInt(12);
        Rules rules = new Rules(side, side, Math.min(side - 1, 3 + random.nextInt(3)), random.nextInt(2) == 0);
        Position position = Position.empty(rules, Mark.O);
        while (winningCells(position, position.turn().other()).size() < 2) {
            position = position.play(Samples.anyMove(position, random));
            Assume.that(!position.outcome().isOver());
        }
        List<Cell> wins = winningCells(position, position.turn());
        List<Cell> threats = winningCells(position, position.turn().other());

        for (String spec : SEARCHES) {
            Answer answer = Samples.agent(spec, rules).choose(position, seed);

            assertThat(answer.move()).as("%s on %s", spec, position).isIn(wins.isEmpty() ? threats : wins);
            assertThat(answer.line()).startsWith(answer.move());
        }
    }

    @Property(tries = 400, maxDiscardRatio = 20, seed = "29")
    void aSideThatHasProvenItsLossLosesAsLateAsItCan(@ForAll long seed) throws InterruptedException {
        Rng random = new Rng(seed);
        Rules rules = new Rules(4, 4, 3, random.nextInt(2) == 0);
        Position position = Samples.unfinished(rules, 6 + random.nextInt(5), random);
        Oracle oracle = new Oracle(rules);
        Assume.that(oracle.value(position) == Value.LOSS);

        for (String spec : List.of("negamax", "solver", "mcts", "perfect", "alphabeta")) {
            Answer answer = Samples.agent(spec, rules).choose(position, seed);

            assertThat(oracle.scoreOf(position, answer.move()))
                    .as("%s on %s", spec, position)
                    .isEqualTo(oracle.score(position));
        }
    }

    @Test
    void theBlockLeadsTheLineAndTheCandidates() throws InterruptedException {
        Position fork = Position.parse("X.../..../.OO./.... X");

        Answer answer = Samples.agent("alphabeta:depth=2", Rules.KXO).choose(fork, 1);

        assertThat(answer.line()).isEqualTo(Samples.cells("A3 D3"));
        assertThat(answer.candidates()).startsWith(Candidate.proven(Cell.parse("A3"), Value.LOSS, 2));
    }

    @Test
    void uctBlocksOneOfTwoThreatsThoughItProvesNothing() throws InterruptedException {
        Position fork = Position.parse("X.../..../.OO./.... X");

        for (int seed = 0; seed < 20; seed++) {
            Answer answer = Samples.agent("uct:iterations=100", Rules.KXO).choose(fork, seed);

            assertThat(answer.move()).isIn(Samples.cells("A3 D3"));
            assertThat(answer.value()).isEqualTo(Value.UNKNOWN);
        }
    }
}
