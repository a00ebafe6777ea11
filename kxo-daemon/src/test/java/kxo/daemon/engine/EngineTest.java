package kxo.daemon.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kxo.ai.AgentFactory;
import kxo.ai.Answer;
import kxo.ai.PlayerFault;
import kxo.ai.RandomAgent;
import kxo.ai.catalog.AgentSpec;
import kxo.ai.outside.EngineLog;
import kxo.daemon.feed.Feed;
import kxo.daemon.feed.Feeds;
import kxo.daemon.feed.Subscription;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Players;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Samples;
import kxo.play.GameSettings;
import kxo.play.ManualOwner;
import kxo.play.ManualPool;
import kxo.play.SearchPool;
import kxo.play.SearchThreads;
import kxo.protocol.Event;
import kxo.protocol.Flags;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EngineTest {
    private static final AgentFactory RANDOM = AgentFactory.of("random", RandomAgent::new);
    private static final GameSettings SETTINGS = new GameSettings(Rules.KXO, 1, 0, Duration.ofSeconds(1));

    private final ManualOwner owner = new ManualOwner();
    private final ManualPool searches = new ManualPool();
    private final Listener reader = new Listener();
    private final Listener watcher = new Listener();
    private final List<Event.Result> results = new ArrayList<>();
    private GameSettings settings = SETTINGS;
    private Executor loop = Runnable::run;

    private Engine started(AgentFactory noughts, AgentFactory crosses, int games, int delay, SearchPool pool) {
        Feeds feeds = new Feeds(task -> loop.execute(task), Runnable::run, games, owner::nanoTime);
        Setup setup = Setups.of(settings, noughts, crosses, games);
        Engine engine = new Engine(setup, delay, owner, pool, feeds, ending -> {
            if (ending instanceof Event.Result result) {
                results.add(result);
            }
        });
        subscribe(feeds.frames(), reader);
        subscribe(feeds.events(), watcher);
        engine.readersChanged();
        return engine;
    }

    private static void subscribe(Feed<?> feed, Listener listener) {
        Subscription subscription = feed.prepare(listener, behind -> {});
        feed.add(subscription);
        feed.welcome(subscription, Stream::empty);
    }

    private Engine started() {
        return started(RANDOM, RANDOM, 1, 100, ManualPool.AT_ONCE);
    }

    private List<Position> boards() {
        return watcher.takeEvents().stream()
                .filter(Event.Board.class::isInstance)
                .map(event -> ((Event.Board) event).position())
                .toList();
    }

    private List<String> reasons() {
        return results.stream().map(result -> result.record().reason()).toList();
    }

    @Test
    void whileTheEventLoopLagsTheGamesStandStillAndTheOwnerDoesNot() {
        Queue<Runnable> stalledLoop = new ArrayDeque<>();
        loop = stalledLoop::add;
        Engine engine = started(RANDOM, RANDOM, 1, 0, ManualPool.AT_ONCE);
        owner.pass(0);
        long moves = engine.statistics().moves();
        assertThat(moves).isBetween(1L, 32L);

        while (!stalledLoop.isEmpty()) {
            stalledLoop.remove().run();
        }
        owner.pass(0);
        assertThat(engine.statistics().moves()).isBetween(moves + 1, moves + 32);
    }

    private void playToTheFirstResult(int delay) {
        while (results.isEmpty()) {
            owner.pass(delay);
        }
        boards();
    }

    @ParameterizedTest
    @CsvSource({"100,1", "101,4", "400,4"})
    void aFinishedGameStaysForFourTicksUnlessTheTickIsAsShortAsTheModules(int delay, int ticks) {
        started(RANDOM, RANDOM, 1, delay, ManualPool.AT_ONCE);
        playToTheFirstResult(delay);
        owner.pass((long) ticks * delay - 1);
        assertThat(boards()).isEmpty();
        owner.pass(1);
        assertThat(boards()).extracting(Position::plies).containsExactly(0);
    }

    @Test
    void aStepEndsThePauseAfterAGame() {
        Engine engine = started(RANDOM, RANDOM, 1, 400, ManualPool.AT_ONCE);
        playToTheFirstResult(400);
        engine.setFlags(Flags.parse("1 0 0"));
        engine.step();
        assertThat(boards()).extracting(Position::plies).containsExactly(0);
    }

    @Test
    void theFirstGamesBoardsGiveTheLengthOfItsOpening() {
        settings = SETTINGS.withBook(List.of(Samples.cells("A1 D4")));
        started();
        owner.pass(300);
        assertThat(watcher.takeEvents())
                .filteredOn(Event.Board.class::isInstance)
                .map(event -> ((Event.Board) event).opening())
                .containsOnly(2);
    }

    @Test
    void eachTickBringsOneMarkOrAnEmptyBoardAndTheTurnCarriesOver() {
        started();
        owner.pass(99);
        assertThat(reader.frames()).isEmpty();
        owner.pass(9901);
        List<Position> frames = boards();
        assertThat(frames)
                .hasSize(100)
                .map(board -> board.toString().substring(0, 19))
                .isEqualTo(reader.frames());
        assertThat(frames.get(0).cellsOf(Mark.O)).hasSize(1);
        for (int i = 1; i < frames.size(); i++) {
            Position before = frames.get(i - 1);
            assertThat(frames.get(i))
                    .isIn(
                            before.outcome().isOver()
                                    ? List.of(Position.empty(Rules.KXO, before.turn()))
                                    : before.legalMoves().stream()
                                            .map(before::play)
                                            .toList());
        }
    }

    @Test
    void aTickOnWhichTheAgentIsStillThinkingBringsNothing() {
        Engine engine = started(RANDOM, RANDOM, 1, 100, searches);
        owner.pass(60_000);
        assertThat(reader.frames()).isEmpty();
        assertThat(engine.statistics().agents().get(0).load())
                .as("waiting for a thread is no load")
                .containsOnly(0.0);
        searches.runNext();
        owner.pass(100);
        assertThat(reader.frames()).hasSize(1);
        assertThat(results).as("waiting for a thread is no timeout").isEmpty();
    }

    @Test
    void aStallIsNotMadeUpForInABurst() {
        started();
        owner.pass(100);
        owner.freeze(60_000);
        owner.pass(99);
        assertThat(reader.frames()).hasSize(2);
    }

    @Test
    void aPauseStopsTheBoardsAndNotTheGames() {
        Engine engine = started();
        engine.setFlags(Flags.parse("0 1 0"));
        owner.pass(5000);
        assertThat(reader.frames()).isEmpty();
        assertThat(watcher.takeEvents()).containsExactly(new Event.State(Flags.parse("0 1 0"), 100));
        assertThat(results).isNotEmpty();

        engine.setFlags(Flags.RUNNING);
        assertThat(reader.frames())
                .containsExactly(engine.firstBoard().toString().substring(0, 19));
        assertThat(watcher.takeEvents()).endsWith(engine.snapshot().toArray(Event[]::new));
    }

    @Test
    void aHeldGameMovesOnlyByStepsAndOwesThoseThatComeEarly() {
        Engine engine = started(RANDOM, RANDOM, 1, 100, searches);
        assertThat(engine.step()).isZero();
        engine.setFlags(Flags.parse("1 0 0"));
        engine.step();
        engine.step();
        while (searches.runNext()) {
            owner.pass(500);
        }
        assertThat(boards()).extracting(Position::plies).containsExactly(1, 2);
    }

    @Test
    void withoutReadersThePositionIsKeptAndNothingIsScheduled() {
        Engine engine = started();
        owner.pass(300);
        engine.setFlags(Flags.parse("0 0 0"));
        engine.stop();
        owner.pass(100);
        assertThat(owner.isIdle()).isTrue();
        assertThat(engine.flags()).isEqualTo(Flags.RUNNING);
        assertThat(engine.firstBoard().plies()).isEqualTo(3);

        engine.setFlags(Flags.parse("1 0 0"));
        engine.readersChanged();
        owner.pass(1000);
        assertThat(engine.firstBoard().plies())
                .as("a flag set meanwhile is kept")
                .isEqualTo(3);
    }

    @Test
    void endGivesTheHistoriesAndTheNextReaderNewGames() {
        Engine engine = started();
        owner.pass(300);
        engine.setFlags(Flags.parse("0 1 1"));
        List<Event> events = watcher.takeEvents();
        assertThat(List.of(reader, watcher)).allMatch(Listener::isClosed);
        assertThat(((Event.End) events.get(events.size() - 1))
                        .playing()
                        .get(0)
                        .record()
                        .moves())
                .hasSize(3);
        assertThat(engine.flags()).isEqualTo(Flags.RUNNING);
        assertThat(engine.firstBoard()).isEqualTo(Position.empty(Rules.KXO, Mark.O));
    }

    @Test
    void agentsThatAlwaysFailTakeTurnsToForfeit() {
        AgentFactory broken = AgentFactory.of("broken", () -> (position, seed) -> {
            throw new PlayerFault("boom");
        });
        AgentFactory lost = AgentFactory.of("lost", () -> (position, seed) -> Answer.of(new Cell(4, 0)));
        started(broken, lost, 1, 100, ManualPool.AT_ONCE);
        owner.pass(400);
        assertThat(reasons())
                .containsExactly(
                        "O forfeits, boom", "X forfeits, illegal move: E1 is off the board: the columns are A to D");
        assertThat(boards()).extracting(Position::plies).containsExactly(0, 0);
    }

    @Test
    void anAgentThatHangsForfeitsAndIsInterrupted() {
        Semaphore hung = new Semaphore(0);
        Semaphore release = new Semaphore(0);
        AgentFactory stuck = AgentFactory.of("stuck", () -> (position, seed) -> {
            hung.release();
            release.acquire();
            return Answer.of(new Cell(0, 0));
        });
        try (SearchThreads pool = new SearchThreads(1)) {
            started(stuck, RANDOM, 1, 0, pool);
            hung.acquireUninterruptibly();
            owner.pass(1000);
            assertThat(results).isEmpty();
            owner.pass(100);
            assertThat(reasons()).containsExactly("O forfeits, timeout after 1000 ms");
            await().pollInSameThread().until(() -> {
                owner.pass(0);
                return reader.frames().stream().anyMatch(frame -> frame.contains("X"));
            });
        } finally {
            release.release(100);
        }
    }

    /** The first games of each of nine boards, when they are played on this many threads. */
    private List<List<GameRecord>> gamesOnThreads(int threads) {
        results.clear();
        Map<Integer, List<GameRecord>> games = new TreeMap<>();
        try (SearchThreads pool = new SearchThreads(threads)) {
            Engine engine = started(
                    AgentSpec.parse("mcts:iterations=50").prepare(Rules.KXO),
                    AgentSpec.parse("negamax").prepare(Rules.KXO),
                    9,
                    0,
                    pool);
            while (games.size() < 9 || games.values().stream().anyMatch(played -> played.size() < 112)) {
                owner.runNext(owner.nanoTime());
                results.forEach(result -> games.computeIfAbsent(result.game(), game -> new ArrayList<>())
                        .add(result.record()));
                results.clear();
            }
            engine.stop();
        }
        return games.values().stream().map(played -> played.subList(0, 112)).toList();
    }

    @Test
    void aThousandGamesAreTheSameOnAnyNumberOfThreads() {
        List<List<GameRecord>> games = gamesOnThreads(1);
        assertThat(gamesOnThreads(5)).isEqualTo(games);
        for (List<GameRecord> board : games) {
            for (int i = 1; i < board.size(); i++) {
                assertThat(board.get(i).first())
                        .isEqualTo(board.get(i - 1).lastPosition().turn());
            }
        }
        assertThat(games.stream()
                        .flatMap(List::stream)
                        .map(GameRecord::moves)
                        .distinct()
                        .count())
                .isGreaterThan(200);
    }

    @Test
    void aGameThatIsCalledOffCountsForNobodyAndTheNextFollows() {
        AgentFactory starved = AgentFactory.of("starved", () -> (position, seed) -> {
            throw new OutOfMemoryError();
        });
        Engine engine = started(starved, RANDOM, 1, 100, ManualPool.AT_ONCE);
        owner.pass(400);

        assertThat(watcher.takeEvents())
                .filteredOn(Event.CalledOff.class::isInstance)
                .hasSize(2);
        assertThat(results).isEmpty();
        assertThat(engine.statistics().agents()).allMatch(agent -> agent.wins() + agent.losses() == 0);
        assertThat(engine.statistics().calledOff()).isEqualTo(2);
    }

    @Test
    void anAgentThatMeetsItselfHasTwoNames() {
        List<AgentSpec> both = List.of(AgentSpec.parse("random"));
        Setup setup = Setup.load(SETTINGS, new Lineup<>(both, both, false), 1, EngineLog.NONE);

        assertThat(setup.pairing(1, 1).names()).isEqualTo(new Players("random", "random#2"));
    }

    @Test
    void boardsTakeEveryPairingBeforeAnyRepeats() {
        Lineup<Integer> lineup = new Lineup<>(List.of(0, 1), List.of(0, 1, 2, 3), false);
        Function<Integer, String> pairing =
                board -> lineup.choices(board, Mark.O) + "v" + lineup.choices(board, Mark.X);
        assertThat(IntStream.range(0, 8).boxed().map(pairing))
                .startsWith("[0]v[0]", "[1]v[1]")
                .doesNotHaveDuplicates();
    }

    @Test
    void differentAgentsOfOneNameAreToldApart() {
        List<AgentSpec> crosses = Stream.of("mcts:name=a", "negamax:name=a", "mcts:name=a")
                .map(AgentSpec::parse)
                .toList();
        Setup setup = Setup.load(
                SETTINGS, new Lineup<>(List.of(AgentSpec.parse("random")), crosses, false), 3, EngineLog.NONE);

        assertThat(setup.lineup().crosses()).extracting(AgentFactory::name).containsExactly("a", "a#2", "a");
    }

    @Test
    void aStepThatWasOnItsWayDoesNotReviveATableFromBeforeASetup() {
        Engine engine = started(RANDOM, RANDOM, 1, 0, searches);
        engine.setUp(Setups.of(new GameSettings(Rules.KXO, 1, 2, Duration.ofSeconds(1)), RANDOM, RANDOM, 1));
        engine.setUp(Setups.of(new GameSettings(Rules.of(6, 6), 1, 0, Duration.ofSeconds(1)), RANDOM, RANDOM, 1));
        owner.pass(0);

        assertThat(engine.statistics().moves()).isZero();
    }
}
