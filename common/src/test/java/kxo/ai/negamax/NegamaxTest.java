package kxo.ai.negamax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import kxo.ai.Agent;
import kxo.ai.Answer;
import kxo.ai.Limits;
import kxo.ai.SearchContext;
import kxo.ai.SearchRequest;
import kxo.ai.memory.TranspositionTable;
import kxo.ai.pattern.PatternContext;
import kxo.ai.pattern.ThreatSearch;
import kxo.ai.pattern.Weights;
import kxo.base.Rng;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Oracle;
import kxo.game.Outcome;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Samples;
import kxo.game.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NegamaxTest {
    private static final Rules GOMOKU = Rules.of(15, 15);
    private static final int LONGEST_CHECKED = 9;

    @ParameterizedTest
    @CsvSource({
        "3,3,3,false",
        "4,4,3,false",
        "4,4,3,true",
        "4,4,4,false",
        "5,3,3,true",
        "5,3,4,false",
        "8,2,3,true",
        "1,14,3,false",
        "4,3,2,true",
        "5,5,4,true"
    })
    void winsSoonestAndLosesLatest(int columns, int rows, int goal, boolean exact) throws InterruptedException {
        Rules rules = new Rules(columns, rows, goal, exact);
        Agent agent = Samples.agent("negamax", rules);
        Oracle oracle = new Oracle(rules);
        Rng random = new Rng(rules.cells());
        for (int i = 0; i < 60; i++) {
            Position position = Samples.unfinished(rules, 2 + random.nextInt(9), random);
            Answer answer = agent.choose(position, i);
            assertThat(oracle.scoreOf(position, answer.move()))
                    .as("%s in %s", answer, position)
                    .isEqualTo(oracle.score(position));
            assertThat(answer.value()).isEqualTo(oracle.value(position));
            assertThat(answer.line().stream()
                            .reduce(position, Position::play, (a, b) -> b)
                            .plies())
                    .isGreaterThan(position.plies());
        }
    }

    /** The pruning of large boards, tried where the oracle can still check each claim. */
    @ParameterizedTest
    @CsvSource({"5,5,4,false", "5,5,4,true", "6,5,4,false", "6,6,5,true", "7,3,4,true"})
    void selectiveAndThreatSearchesClaimOnlyWhatIsTrue(int columns, int rows, int goal, boolean exact)
            throws InterruptedException {
        Rules rules = new Rules(columns, rows, goal, exact);
        Rng random = new Rng(rules.cells());
        int claims = 0;
        for (int i = 0; i < 40; i++) {
            Position position = Samples.quiet(rules, 10, random);
            Oracle oracle = new Oracle(rules);
            PatternContext patterns = Samples.patterns(position);
            if (patterns.threats().vct(ThreatSearch.MAX_PLIES, 10_000) != ThreatSearch.NO_WIN) {
                assertThat(oracle.scoreOf(
                                position, rules.cell(patterns.threats().firstMove())))
                        .as("%s", position)
                        .isPositive();
            }
            TranspositionTable table = new TranspositionTable();
            table.prepare(1024, new TranspositionTable.Settings(rules, Weights.fitted(), true), false);
            AlphaBeta search = new AlphaBeta(
                    patterns, table, new int[10_000], new SearchContext().start(Limits.NONE), new Tuning(), true);
            for (int depth = 1; depth < 8; depth++) {
                for (Cell move : position.legalMoves()) {
                    int score = search.playAndSearch(
                            rules.index(move), depth * AlphaBeta.PLY, -SearchScore.INFINITE, SearchScore.INFINITE, 0);
                    if (SearchScore.isProven(score)) {
                        claims++;
                        int truth = oracle.scoreOf(position, move);
                        assertThat(Integer.signum(truth))
                                .as("%s in %s", move, position)
                                .isEqualTo(Integer.signum(score));
                        assertThat(Oracle.plies(truth)).isLessThanOrEqualTo(SearchScore.plies(score));
                    }
                }
            }
        }
        assertThat(claims).isPositive();
    }

    /** The agent as the product runs it, with more empty cells than a full search takes on. */
    @ParameterizedTest
    @CsvSource({"6,6,4,false,28", "7,6,4,true,32", "7,7,5,false,29", "8,8,5,true,40", "9,9,5,false,55"})
    void proofsOnLargerBoardsHoldAgainstEveryDefence(int columns, int rows, int goal, boolean exact, int empties)
            throws InterruptedException {
        Rules rules = new Rules(columns, rows, goal, exact);
        Agent agent = Samples.agent("negamax:nodes=5000", rules);
        ProofChecker checker = new ProofChecker(rules);
        Rng random = new Rng(empties);
        List<Integer> checked = new ArrayList<>();
        assertThat(empties).isGreaterThan(IterativeDeepening.FULL_SEARCH_EMPTIES);
        for (int i = 0; i < 40; i++) {
            Position position = Samples.quiet(rules, empties, random);
            Answer answer = agent.choose(position, i);
            boolean won = answer.value() == Value.WIN;
            if (answer.plies() > 0 && answer.plies() <= LONGEST_CHECKED) {
                assertThat(
                                won
                                        ? checker.winsBy(position, answer.move(), LONGEST_CHECKED)
                                        : checker.loses(position, LONGEST_CHECKED + 1))
                        .as("%s in %s", answer, position)
                        .isTrue();
                checked.add(answer.plies());
            }
        }
        assertThat(checked).as("proofs that took a search").anyMatch(plies -> plies > ThreatSearch.MIN_PLIES);
    }

    @Test
    void theCheckerOfProofsRejectsFalseOnes() {
        Position threatened = Position.after(Rules.of(6, 6), Mark.O, Samples.cells("C3 A6 D3"));
        ProofChecker checker = new ProofChecker(threatened.rules());

        assertThat(checker.loses(threatened, 4)).isFalse();
        assertThat(checker.winsBy(threatened.play(Cell.parse("F6")), Cell.parse("B3"), 3))
                .isTrue();
        assertThat(checker.winsBy(threatened.play(Cell.parse("E3")), Cell.parse("B3"), 3))
                .isFalse();
    }

    @Test
    void equallyGoodMovesTakeTurns() throws InterruptedException {
        Set<Cell> chosen = new HashSet<>();
        for (int seed = 0; seed < 40; seed++) {
            chosen.add(Samples.agent("negamax", Rules.KXO)
                    .choose(Position.empty(Rules.KXO, Mark.O), seed)
                    .move());
        }
        assertThat(chosen).containsExactlyInAnyOrderElementsOf(Samples.cells("B2 C2 B3 C3"));
    }

    @Test
    void aShallowSearchClaimsNoDraw() throws InterruptedException {
        Rules rules = new Rules(4, 4, 4, false);
        assertThat(Samples.agent("negamax:depth=3", rules)
                        .choose(Position.empty(rules, Mark.O), 1)
                        .value())
                .isEqualTo(Value.UNKNOWN);
    }

    @Test
    void aDoubleThreeWinsUnlessACounterFourBreaksIt() throws InterruptedException {
        List<Cell> noughts = Samples.cells("F8 G8 H6 H7");
        Answer free = Samples.agent("negamax", GOMOKU)
                .choose(Position.of(GOMOKU, noughts, Samples.cells("A1 O1 A15 O15"), Mark.O), 1);
        assertThat(free.value()).isEqualTo(Value.WIN);
        assertThat(free.line()).hasSize(5);

        // X has an open three of its own, and is a move ahead.
        Position contested = Position.of(GOMOKU, noughts, Samples.cells("C12 D12 E12 O1"), Mark.O)
                .play(Cell.parse("H8"));
        Answer reply = Samples.agent("negamax", GOMOKU).choose(contested, 1);
        assertThat(reply.value()).isEqualTo(Value.WIN);
        assertThat(reply.move()).isIn(Samples.cells("B12 F12"));
    }

    /**
     * A losing move can look best in a null-window search, because of forward pruning. The agent must not play that
     * move if the budget ends just then. The first position needs the exception from futility pruning for positions
     * that failed low before. The second position needs the full-window search after a fail-high.
     */
    @ParameterizedTest
    @CsvSource({"F7 H9 G8 J10 I8 J9 J8, K8", "G8 H7 G10 I8 H10 J9 G6 I10 H11 I9, I11"})
    void aRefutedRootMoveIsNotPlayedWhenTheBudgetEndsDuringAnIteration(String moves, String refutedMove)
            throws InterruptedException {
        Position position = Position.after(GOMOKU, Mark.O, Samples.cells(moves));
        Cell refuted = Cell.parse(refutedMove);
        Agent agent = Samples.agent("negamax:nodes=5000", GOMOKU);
        assertThat(agent.choose(position.play(refuted), 0).value())
                .as("the opponent's value after the move")
                .isEqualTo(Value.WIN);
        assertThat(agent.choose(position, 0).value()).isNotEqualTo(Value.LOSS);

        SearchContext context = new SearchContext();
        for (int nodes = 400; nodes <= 2000; nodes += 100) {
            SearchRequest request = new SearchRequest(position, 0).limitedBy(Limits.NONE.withWork(nodes));
            assertThat(agent.search(request, context).move())
                    .as("with %d nodes", nodes)
                    .isNotEqualTo(refuted);
        }
    }

    @Test
    void aProvenWinOnALargeBoardIsDeliveredAgainstAnyDefence() throws InterruptedException {
        Agent strong = Samples.agent("negamax:nodes=20000", GOMOKU);
        Agent other = Samples.agent("mcts:iterations=300", GOMOKU);
        int proofs = 0;
        for (int seed = 0; seed < 6; seed++) {
            Position position = Position.empty(GOMOKU, Mark.O);
            Set<Outcome> claimed = new HashSet<>();
            while (!position.outcome().isOver()) {
                Answer answer = (position.turn() == Mark.O ? strong : other).choose(position, seed);
                if (answer.value() == Value.WIN || answer.value() == Value.LOSS) {
                    claimed.add(Outcome.wonBy(
                            answer.value() == Value.WIN
                                    ? position.turn()
                                    : position.turn().other()));
                }
                position = position.play(answer.move());
            }
            proofs += claimed.size();
            assertThat(claimed).isSubsetOf(position.outcome());
        }
        assertThat(proofs).isPositive();
    }

    @Test
    void threadsThatShareATableAgreeWithTheSolver() throws InterruptedException {
        Rules rules = new Rules(5, 4, 4, false);
        Agent agent = Samples.agent("negamax:depth=20,threads=3", rules);
        Rng random = new Rng(8);
        for (int i = 0; i < 10; i++) {
            Position position = Samples.quiet(rules, 17, random);
            Answer alone = Samples.agent("solver", rules).choose(position, i);
            assertThat(agent.choose(position, i).value()).as("%s", position).isEqualTo(alone.value());
        }
    }

    @Test
    void onlyASearchByTheClockBuildsOnItsLastAndNeverOnAnothers() throws InterruptedException {
        SearchRequest request =
                new SearchRequest(Position.after(GOMOKU, Mark.O, Samples.cells("H8 H7 J9 G8 I6 I7 G7 F6")), 1);
        SearchContext context = new SearchContext(() -> 0);
        Agent timed = Samples.agent("negamax:time=1s,depth=6", GOMOKU);
        Agent counted = Samples.agent("negamax:depth=6", GOMOKU);
        long fresh = timed.search(request, context).nodes();
        assertThat(Samples.agent("negamax:time=1s,depth=6", GOMOKU)
                        .search(request, context)
                        .nodes())
                .isEqualTo(fresh);
        assertThat(timed.search(request, context).nodes()).isNotEqualTo(fresh);
        assertThat(counted.search(request, context)).isEqualTo(counted.search(request, context));
    }
}
