package kxo.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import kxo.ai.catalog.AgentSpec;
import kxo.ai.catalog.Level;
import kxo.ai.catalog.RemoteLimits;
import kxo.base.Rng;
import kxo.game.Candidate;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Oracle;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Samples;
import kxo.game.Value;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What every searching agent promises. */
class AgentsTest {
    private static final List<String> BRIEF = List.of(
            "random",
            "mcts:iterations=1",
            "mcts:iterations=40",
            "mcts:iterations=3,solver=false",
            "negamax:nodes=1",
            "negamax:nodes=500",
            "negamax:depth=1");

    @Property(tries = 150, seed = "8")
    void onAnyBoardTheLineIsLegalAndAWinInOneIsTaken(@ForAll long seed) throws InterruptedException {
        Rng random = new Rng(seed);
        Rules rules = Samples.anyRules(random);
        Position position = Samples.unfinished(rules, 1 + random.nextInt(rules.cells()), random);
        boolean winInOne = position.legalMoves().stream()
                .anyMatch(move -> position.play(move).outcome().winner().isPresent());
        for (String spec : BRIEF) {
            Answer answer = Samples.agent(spec, rules).choose(position, seed);
            Position end = position;
            for (Cell move : answer.line()) {
                end = end.play(move);
            }
            if (!spec.equals("random")) {
                assertThat(position.play(answer.move()).outcome().winner().isPresent())
                        .as("%s on %s", spec, position)
                        .isEqualTo(winInOne);
            }
        }
    }

    @Property(tries = 120, seed = "21")
    void candidatesStartWithTheMoveAndProveOnlyWhatIsTrue(@ForAll long seed) throws InterruptedException {
        Rng random = new Rng(seed);
        Rules rules = new Rules(4, 3 + random.nextInt(2), 3 + random.nextInt(2), false);
        Position position = Samples.unfinished(rules, 2 + random.nextInt(8), random);
        Oracle oracle = new Oracle(rules);
        for (String spec : List.of(
                "mcts:iterations=300",
                "mcts:iterations=300,solver=false",
                "negamax:depth=2",
                "negamax",
                "minimax:depth=3",
                "alphabeta:nodes=3000",
                "uct:iterations=200")) {
            Answer answer = Samples.agent(spec, rules).choose(position, seed);

            assertThat(answer.candidates())
                    .extracting(Candidate::move)
                    .startsWith(answer.move())
                    .doesNotHaveDuplicates()
                    .isSubsetOf(position.legalMoves());
            for (Candidate candidate : answer.candidates()) {
                int score = oracle.scoreOf(position, candidate.move());
                Value truth = score > 0 ? Value.WIN : score < 0 ? Value.LOSS : Value.DRAW;
                assertThat(candidate.value().orElse(truth))
                        .as("%s on %s: %s", spec, position, candidate)
                        .isEqualTo(truth);
                if (candidate.plies() > 0) {
                    assertThat(candidate.plies()).isGreaterThanOrEqualTo(Oracle.plies(score));
                }
            }
        }
    }

    @Test
    void aNameMayBeAsLongAsAFileName() {
        String name = "a".repeat(255);

        assertThat(AgentSpec.parse("easy:name=" + name).name()).isEqualTo(name);
    }

    @Test
    void theVisitsOfTheCandidatesAddUpToTheIterations() throws InterruptedException {
        Position empty = Position.empty(Rules.KXO, Mark.O);
        Answer answer =
                Samples.agent("mcts:iterations=3000,solver=false", Rules.KXO).choose(empty, 1);

        List<Long> visits = answer.candidates().stream().map(Candidate::visits).toList();
        assertThat(visits).hasSize(16).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(visits.stream().mapToLong(Long::longValue).sum()).isEqualTo(3000);
    }

    @Test
    void alphaBetaReportsBoundsThatDoNotExceedItsChoice() throws InterruptedException {
        Position position = Position.after(Rules.of(15, 15), Mark.O, Samples.cells("H8 H7 J9 G8 I6 I7 K7"));
        Answer answer = Samples.agent("negamax:nodes=20000", position.rules()).choose(position, 1);

        assertThat(answer.candidates())
                .hasSize(Candidate.MAX_REPORTED)
                .anyMatch(Candidate::bound)
                .allMatch(candidate ->
                        candidate.estimate().orElseThrow() <= answer.estimate().orElseThrow());
        assertThat(answer.candidates().get(0).bound()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"random", "mcts:iterations=3000", "mcts:iterations=3000,solver=false", "negamax:nodes=8000"})
    void anAnswerDependsOnThePositionAndSeedAlone(String spec) throws InterruptedException {
        Rules rules = Rules.of(15, 15);
        Position position = Position.after(rules, Mark.O, Samples.cells("H8 H7 J9 G8 I6 I7"));
        Agent agent = Samples.agent(spec, rules);
        agent.choose(position.play(Cell.parse("G7")), 8);
        agent.choose(position, 9);
        assertThat(agent.choose(position, 7))
                .isEqualTo(Samples.agent(spec, rules).choose(position, 7));
    }

    @ParameterizedTest
    @ValueSource(strings = {"mcts:time=60m", "mcts:time=60m,solver=false", "negamax:time=60m"})
    void anInterruptCancelsASearchUnderWay(String spec) {
        Position position = Position.empty(Rules.of(15, 15), Mark.O);
        AtomicInteger reports = new AtomicInteger();
        SearchRequest request = new SearchRequest(position, 1).withProgressListener(progress -> {
            reports.incrementAndGet();
            Thread.currentThread().interrupt();
        });

        assertThatThrownBy(() -> Samples.agent(spec, position.rules()).search(request, new SearchContext()))
                .isInstanceOf(InterruptedException.class);
        assertThat(reports.get()).isBetween(1, 3);
    }

    /** Each look at the clock takes a tenth of a millisecond, and no more than 200 nodes may pass between two looks. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        mcts:time=5ms              | 0 | 50
        mcts:time=5ms,solver=false | 0 | 50
        negamax:time=5ms           | 0 | 50
        negamax:time=5ms           | 9 | 50
        negamax:time=5ms           | 2 | 20
        negamax                    | 7 | 70
        """)
    void aSearchStopsWhenTheTighterTimeIsUp(String spec, int askedMillis, int looksAllowed)
            throws InterruptedException {
        Position position = Position.empty(Rules.of(26, 26), Mark.O);
        AtomicLong looks = new AtomicLong();
        SearchRequest request =
                new SearchRequest(position, 1).limitedBy(Limits.NONE.withTime(Duration.ofMillis(askedMillis)));

        Answer answer = Samples.agent(spec, position.rules())
                .search(request, new SearchContext(() -> 100_000 * looks.getAndIncrement()));

        // MCTS-Solver may stop once half the time is gone, if its choice can no longer change.
        assertThat(looks.get() - 1)
                .isBetween(spec.equals("mcts:time=5ms") ? looksAllowed / 2L : looksAllowed, (long) looksAllowed);
        assertThat(answer.nodes()).isLessThanOrEqualTo(200 * looks.get());
        assertThat(answer.move()).isIn(position.legalMoves());
    }

    @Test
    void negamaxReportsEachDepthThatItFinishes() throws InterruptedException {
        Position position = Position.after(Rules.of(15, 15), Mark.O, Samples.cells("H8 H7"));
        List<Answer> reports = new ArrayList<>();

        Answer answer = Samples.agent("negamax:depth=4", position.rules())
                .search(new SearchRequest(position, 1).withProgressListener(reports::add), new SearchContext());

        assertThat(reports).extracting(Answer::depth).containsExactly(1, 2, 3, 4);
        assertThat(reports.get(3).move()).isEqualTo(answer.move());
    }

    @ParameterizedTest
    @ValueSource(strings = {"mcts:iterations=", "mcts:solver=false,iterations=", "negamax:nodes="})
    void aSearchAllocatesNothingForEachNode(String specWithoutBudget) throws InterruptedException {
        Cost shorter = costOf(specWithoutBudget + 10_000);
        Cost longer = costOf(specWithoutBudget + 50_000);

        // Both searches pay the same to set up. The smallest object takes 16 bytes.
        assertThat(longer.bytes() - shorter.bytes()).isLessThan(4 * (longer.nodes() - shorter.nodes()));
    }

    private record Cost(long nodes, long bytes) {}

    /** The cost of an agent's second search, which finds its tables ready. */
    private static Cost costOf(String spec) throws InterruptedException {
        Position position = Position.after(Rules.of(9, 9), Mark.O, Samples.cells("E5 E4"));
        Agent agent = Samples.agent(spec, position.rules());
        agent.choose(position, 1);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        long nodes = agent.choose(position, 1).nodes();
        return new Cost(nodes, threads.getCurrentThreadAllocatedBytes() - before);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        alphago               | the agents are random, mcts, negamax, solver, rl, minimax, alphabeta, uct, gomocup, bot, beginner, easy, medium, hard, perfect
        mcts:depth=3          | its keys are iterations, time, solver, memory
        random:seed=1         | its keys are sight, name
        bot:arg=x             | needs the program's path
        easy:name=a\tb        | a name is
        mcts:iterations=0     | from 1 to 1000000000
        mcts:iterations       | needs a value
        mcts:solver=maybe     | true or false
        negamax:time=soon     | such as 200ms
        negamax:depth=2,depth=3 | given twice
        gomocup:time=1s       | needs the engine's path
        """)
    void aBadSpecIsRefusedWithWhatIsValid(String spec, String cause) {
        assertThatThrownBy(() -> AgentSpec.parse(spec))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        MCTS:Iterations=5                       | mcts:iterations=5
        mcts:Name=Ada,iterations=5              | Ada
        Easy                                    | easy
        gomocup:command=/bin/sh,time=1s         | sh
        bot:command=sh,arg=-e,arg=pom.xml,arg=B | pom.xml
        """)
    void anAgentIsCalledByItsNameElseItsFilesElseItsSpec(String spec, String name) {
        assertThat(AgentSpec.parse(spec).prepare(Rules.of(9, 9)).name()).isEqualTo(name);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        bot:command=/bin/sh   | name a program or a file
        rl:model=x            | name a program or a file
        mcts:time=11s         | time=10s
        mcts:memory=65        | memory=64mb
        negamax:nodes=9999999 | nodes=5000000
        negamax:depth=30      | needs nodes= or time=
        """)
    void whatMayBeAskedForOverASocketIsLimited(String spec, String limit) {
        assertThatThrownBy(() -> RemoteLimits.check(AgentSpec.parse(spec))).hasMessageContaining(limit);
        RemoteLimits.check(AgentSpec.parse("negamax:depth=30,time=10s,memory=64,name=Fine"));
    }

    @Test
    void aSpecIsTidiedButKeepsItsPaths() {
        assertThat(AgentSpec.parse(" NegaMax : Time = 1.5S , depth=3, ")).hasToString("negamax:time=1.5s,depth=3");
        assertThat(AgentSpec.parse("gomocup:command=/A b,c/E:x,time=1s"))
                .hasToString("gomocup:command=/A b,c/E:x,time=1s");
    }

    @ParameterizedTest
    @ValueSource(strings = {"negamax:nodes=30000", "mcts:iterations=30000"})
    void anAnalysisSpendsItsBudgetOnAForcedMove(String spec) throws InterruptedException {
        Position forced = Position.after(Rules.of(15, 15), Mark.O, Samples.cells("A1 H8 A2 O1 A3 O15 A4"));
        Agent agent = AgentSpec.parse(spec).prepare(forced.rules()).create();
        SearchRequest request = new SearchRequest(forced, 1);
        assertThat(agent.search(request, new SearchContext()).nodes()).isLessThan(30_000);
        assertThat(agent.search(request.withPurpose(SearchRequest.Purpose.ANALYSIS), new SearchContext())
                        .nodes())
                .isGreaterThanOrEqualTo(30_000);
    }

    @Test
    void onASmallBoardTheBeginnerTakesMostWinsAndBlocksSomeThreats() throws InterruptedException {
        Position threat = Position.parse("OO../..../..../...X X");
        Agent beginner = Level.BEGINNER.agent().prepare(Rules.KXO).create();
        int blocks = 0;
        int wins = 0;
        for (int seed = 0; seed < 200; seed++) {
            blocks += beginner.choose(threat, seed).move().equals(Cell.parse("C1")) ? 1 : 0;
            wins += beginner.choose(threat.play(Cell.parse("A4")), seed).move().equals(Cell.parse("C1")) ? 1 : 0;
        }

        assertThat(blocks).isBetween(50, 95);
        assertThat(wins).isBetween(105, 150);
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void everyLevelBlocksAFourAndMakesAFiveOnALargeBoard(Level level) throws InterruptedException {
        Position four = Position.after(Rules.of(15, 15), Mark.O, Samples.cells("A1 H8 A2 O1 A3 O15 A4"));
        Agent agent = level.agent().prepare(four.rules()).create();
        for (int seed = 0; seed < 20; seed++) {
            assertThat(agent.choose(four, seed).move()).hasToString("A5");
            assertThat(agent.choose(four.play(Cell.parse("H1")), seed).move()).hasToString("A5");
        }
    }
}
