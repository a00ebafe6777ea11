package kxo.ai.mcts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import kxo.ai.Answer;
import kxo.ai.Limits;
import kxo.ai.SearchContext;
import kxo.ai.SearchRequest;
import kxo.ai.memory.NodePool;
import kxo.base.Rng;
import kxo.game.Candidate;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Oracle;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Samples;
import kxo.game.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MctsTest {
    @ParameterizedTest
    @CsvSource({"3,3,3,false", "4,4,3,false", "4,4,3,true", "4,4,4,false", "5,3,4,false", "7,6,5,false"})
    void theSolverProvesTheTrueValueAndKeepsIt(int columns, int rows, int goal, boolean exact)
            throws InterruptedException {
        Rules rules = new Rules(columns, rows, goal, exact);
        Oracle oracle = new Oracle(rules);
        Rng random = new Rng(goal);
        for (int i = 0; i < 40; i++) {
            Position position = Samples.unfinished(rules, 2 + random.nextInt(7), random);
            Answer answer = Samples.agent("mcts", rules).choose(position, i);
            // On more than 36 cells the search is selective, so it may leave a draw unproven.
            if (rules.cells() <= 36 || oracle.value(position) != Value.DRAW || answer.value() != Value.UNKNOWN) {
                assertThat(answer.value()).as("%s", position).isEqualTo(oracle.value(position));
            }
            assertThat(Integer.signum(oracle.scoreOf(position, answer.move())))
                    .as("%s", position)
                    .isEqualTo(Integer.signum(oracle.score(position)));
        }
    }

    @Test
    void theSolverProvesTheFirstPlayersWin() throws InterruptedException {
        assertThat(Samples.agent("mcts", Rules.KXO)
                        .choose(Position.empty(Rules.KXO, Mark.X), 1)
                        .value())
                .isEqualTo(Value.WIN);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 63, 64, 65, 5000})
    void plainUctRunsExactlyTheIterationsAskedAndProvesNothing(int iterations) throws InterruptedException {
        Answer answer = Samples.agent("mcts:solver=false,iterations=" + iterations, Rules.KXO)
                .choose(Position.empty(Rules.KXO, Mark.O), 1);
        assertThat(answer.nodes()).isEqualTo(iterations);
        assertThat(answer.candidates().stream().mapToLong(Candidate::visits).sum())
                .isEqualTo(iterations);
        assertThat(answer.value()).isEqualTo(Value.UNKNOWN);
    }

    @ParameterizedTest
    @ValueSource(strings = {"mcts:memory=1,iterations=150000,solver=false", "mcts:memory=1,iterations=20000"})
    void aFullTreeStillBlocksAFour(String spec) throws InterruptedException {
        Rules rules = Rules.of(8, 8);
        Position position = Position.of(rules, Samples.cells("A4 H8 H1 A8"), Samples.cells("B4 C4 D4 E4"), Mark.O);
        assertThat(Samples.agent(spec, rules).choose(position, 1).move()).isEqualTo(Cell.parse("F4"));
    }

    /** PlainUct's speed optimisations must not change how the visits are distributed among the moves. */
    @Test
    void plainUctSpreadsItsVisitsAsTheTextbookDoes() throws InterruptedException {
        Position position = Position.parse("O../.../...");
        int iterations = 2000;
        int searches = 40;
        double[] difference = new double[9];
        for (int seed = 0; seed < searches; seed++) {
            PlainUct search = new PlainUct(new SearchRequest(position, seed), new NodePool(), 1 << 20);
            Answer optimised = search.run(new SearchContext().start(Limits.NONE.withWork(iterations)));
            Answer textbook = Samples.agent("uct:iterations=" + iterations, position.rules())
                    .choose(position, seed);
            optimised.candidates().forEach(tried -> difference[position.rules().index(tried.move())] += tried.visits());
            textbook.candidates().forEach(tried -> difference[position.rules().index(tried.move())] -= tried.visits());
        }
        assertThat(Arrays.stream(difference)
                        .map(total -> Math.abs(total) / searches / iterations)
                        .max()
                        .orElseThrow())
                .isLessThan(0.03);
    }
}
