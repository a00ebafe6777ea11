package kxo.ai.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import kxo.ai.Agent;
import kxo.ai.Answer;
import kxo.ai.SearchContext;
import kxo.ai.SearchRequest;
import kxo.ai.catalog.AgentSpec;
import kxo.base.Rng;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Notation;
import kxo.game.Oracle;
import kxo.game.Outcome;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Samples;
import kxo.game.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolverTest {
    private static final String BOARDS = """
        3,3,3,false,9
        4,4,3,false,12
        4,4,4,false,12
        5,3,3,false,12
        5,4,4,false,12
        5,5,4,false,11
        6,5,4,false,11
        7,2,3,false,12
        6,6,5,false,11
        13,1,3,false,12
        4,3,2,false,10
        4,4,3,true,12
        5,3,3,true,12
        5,5,4,true,11
        6,4,3,true,10
        11,1,2,true,10
        4,3,2,true,10
        3,2,1,true,6
        """;

    /** So short that node slices run out at every depth, even on the boards that the oracle can follow. */
    private static final int TINY_SLICE = 2;

    private static Solver.Result solve(
            Position position, Set<PruningRule> pruningRules, int slice, int threads, long memory)
            throws InterruptedException {
        return new Solver(Problem.of(position).orElseThrow(), pruningRules, slice, threads, memory)
                .solve(position.legalMoves().get(0), (nodes, soFar) -> true);
    }

    /** Returns the sets of pruning rules to test: no rule, each rule alone, all rules but one, and all rules. */
    private static List<Set<PruningRule>> choices(Problem problem) {
        Set<PruningRule> all = PruningRule.soundFor(problem);
        List<Set<PruningRule>> choices = new ArrayList<>(List.of(Set.of(), all));
        for (PruningRule one : all) {
            choices.add(Set.of(one));
            choices.add(all.stream().filter(other -> other != one).collect(Collectors.toSet()));
        }
        return choices;
    }

    @ParameterizedTest
    @CsvSource(textBlock = BOARDS)
    void eachPruningRuleAgreesWithTheOracle(int columns, int rows, int goal, boolean exact, int empties)
            throws InterruptedException {
        Rules rules = new Rules(columns, rows, goal, exact);
        Rng random = new Rng(rules.cells() + goal);
        for (int round = 0; round < 15; round++) {
            int left = empties - random.nextInt(5);
            Position position = goal > 3 && round % 3 > 0
                    ? Samples.quiet(rules, left, random)
                    : Samples.unfinished(rules, left, random);
            Oracle oracle = new Oracle(rules);
            for (Set<PruningRule> pruningRules : choices(Problem.of(position).orElseThrow())) {
                Solver.Result known =
                        solve(position, pruningRules, round % 2 == 0 ? TINY_SLICE : NodeSlices.SHORTEST, 1, 1 << 20);
                assertThat(known.value())
                        .as("%s with %s", position, pruningRules)
                        .isEqualTo(oracle.value(position));
                Cell move = known.move().orElse(position.legalMoves().get(0));
                assertThat(Integer.signum(oracle.scoreOf(position, move)))
                        .as("%s in %s with %s", move, position, pruningRules)
                        .isEqualTo(Integer.signum(oracle.score(position)));
            }
        }
    }

    /**
     * Zones and pairings matter most on boards that are too large for the oracle, so a search without them gives the
     * expected value.
     */
    @ParameterizedTest
    @CsvSource({"5,5,4,20", "6,4,4,20", "6,5,4,22", "7,4,4,21", "6,6,5,22", "5,5,3,21"})
    void thePruningRulesChangeNoValueOnLargerBoards(int columns, int rows, int goal, int empties)
            throws InterruptedException {
        Rules rules = new Rules(columns, rows, goal, false);
        Rng random = new Rng(empties);
        for (int round = 0; round < 15; round++) {
            Position position = Samples.quiet(rules, empties, random);
            assertThat(solve(position, EnumSet.allOf(PruningRule.class), TINY_SLICE, 1, 1 << 22)
                            .value())
                    .as("%s", position)
                    .isEqualTo(solve(
                                    position,
                                    Set.of(PruningRule.FORKS, PruningRule.POTENTIAL),
                                    Integer.MAX_VALUE,
                                    1,
                                    1 << 24)
                            .value());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "5,5,4,DRAW,1,1000000",
        "6,5,4,WIN,1,1000000",
        "6,6,5,DRAW,1,1000000",
        "7,4,4,DRAW,3,8000000",
        "7,7,5,DRAW,2,8000000",
        "8,7,5,DRAW,2,8000000",
        "6,4,4,DRAW,1,1"
    })
    void emptyBoardsHaveTheirPublishedValues(int columns, int rows, int goal, Value value, int threads, long memory)
            throws InterruptedException {
        Position empty = Position.empty(new Rules(columns, rows, goal, false), Mark.O);
        assertThat(solve(empty, EnumSet.allOf(PruningRule.class), NodeSlices.SHORTEST, threads, memory)
                        .value())
                .isEqualTo(value);
    }

    @Test
    void stoppedEarlyItSaysWhatItKnows() throws InterruptedException {
        Position empty = Position.empty(new Rules(7, 4, 4, false), Mark.O);
        SearchRequest request = new SearchRequest(empty, 1).withPurpose(SearchRequest.Purpose.ANALYSIS);
        Answer answer = Samples.agent("solver:nodes=30000", empty.rules()).search(request, new SearchContext());
        assertThat(answer.value()).isEqualTo(Value.UNKNOWN);
        assertThat(answer.note()).isEqualTo("O cannot lose");
        assertThat(answer.nodes()).isBetween(30_000L, 31_000L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"negamax", "perfect", "solver", "negamax:time=10s,threads=2"})
    void agentsProveADrawPastSixteenCellsAndKeepIt(String spec) throws InterruptedException {
        Position position = Position.empty(new Rules(5, 5, 4, false), Mark.O);
        Agent agent = Samples.agent(spec, position.rules());
        while (!position.outcome().isOver()) {
            Answer answer = agent.choose(position, position.plies());
            assertThat(answer.value()).as("%s", position).isEqualTo(Value.DRAW);
            position = position.play(answer.move());
        }
        assertThat(position.outcome()).isEqualTo(Outcome.DRAW);
    }

    @ParameterizedTest
    @CsvSource({
        "...X.....O./......XO.../..O.....X../.O...X...../X.....O..../...O...X.../..X.O....../.....O...X./O...X....../.X........O/........... O,37",
        "X..O......./........O.X/.XO......../........XO./......X...O/O......X.../..X.O....../.O...X...../...X..O..../....XO...../.......O.X. O,0",
        ".XO......../.....O....X/.....XO..../.......OX../...X.....O./..X.O....../O...X....../......X.O../X.........O/.........../........... O,60"
    })
    void aLargeBoardWithFewLiveCellsIsProvenAtOnce(String board, int liveCells) throws InterruptedException {
        for (boolean exact : new boolean[] {false, true}) {
            Position position = Notation.position(board, (columns, rows) -> new Rules(columns, rows, 11, exact));
            assertThat(Problem.of(position).orElseThrow().cells()).hasSize(liveCells);
            Answer answer = Samples.agent("solver", position.rules()).choose(position, 1);
            assertThat(answer.value()).isEqualTo(Value.DRAW);
            assertThat(answer.nodes()).isLessThan(100_000);
            // Here one iteration of alpha-beta could use this whole budget, and leave the solver nothing.
            Answer inPlay =
                    Samples.agent("negamax:nodes=200000", position.rules()).choose(position, 1);
            assertThat(inPlay.value()).isEqualTo(Value.DRAW);
        }
    }

    @ParameterizedTest
    @CsvSource({"solver:memory=32mb,8", "solver:memory=32mb,11", "'negamax:time=60s,memory=32mb',8"})
    void alphaBetaAndTheSolverShareTheMemory(String spec, int side) {
        long otherPlayersTable = spec.contains("time") ? 16L << 20 : 0;
        assertThat(AgentSpec.parse(spec)
                                .prepare(Rules.of(side, side))
                                .memoryNeed()
                                .bytes()
                        - otherPlayersTable)
                .isLessThanOrEqualTo(32L << 20);
    }

    @Test
    void aBoardWithTooManyCellsIsLeftToAlphaBeta() throws InterruptedException {
        Position position = Position.after(Rules.of(15, 15), Mark.O, Samples.cells("H8 A1 I8 O1 J8 A15"));
        assertThat(Problem.of(position)).isEmpty();
        assertThat(Samples.agent("solver", position.rules()).choose(position, 1).value())
                .isEqualTo(Value.WIN);
    }
}
