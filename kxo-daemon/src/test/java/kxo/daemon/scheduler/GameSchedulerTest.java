package kxo.daemon.scheduler;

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
import kxo.ai.external.EngineLog;
import kxo.daemon.feed.Feed;
import kxo.daemon.feed.Feeds;
import kxo.daemon.feed.Subscription;
import kxo.daemon.feed.Topic;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Players;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Samples;
import kxo.play.GameSettings;
import kxo.play.ManualExecutor;
import kxo.play.ManualPool;
import kxo.play.SearchPool;
import kxo.play.SearchThreads;
import kxo.protocol.Event;
import kxo.protocol.Flags;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameSchedulerTest {
    private static final AgentFactory RANDOM = AgentFactory.of("random", RandomAgent::new);
    private static final GameSettings SETTINGS = new GameSettings(Rules.KXO, 1, 0, Duration.ofSeconds(1));

    private final ManualExecutor executor = new ManualExecutor();
    private final ManualPool searches = new ManualPool();
    private final Listener reader = new Listener();
    private final Listener watcher = new Listener();
    private final List<Event.Result> results = new ArrayList<>();
    private GameSettings settings = SETTINGS;
    private Executor loop = Runnable::run;

    private GameScheduler started(AgentFactory noughts, AgentFactory crosses, int games, int delay, SearchPool pool) {
        Feeds feeds = new Feeds(task -> loop.execute(task), Runnable::run, games, executor::nanoTime);
        Setup setup = Setups.of(settings, noughts, crosses, games);
        GameScheduler scheduler = new GameScheduler(setup, delay, executor, pool, feeds, ending -> {
            if (ending instanceof Event.Result result) {
                results.add(result);
            }
        });
        subscribe(feeds, Topic.FRAMES, reader);
        subscribe(feeds, Topic.EVENTS, watcher);
        scheduler.readersChanged();
        return scheduler;
    }

    private static void subscribe(Feeds feeds, Topic topic, Listener listener) {
        Feed<?> feed = feeds.of(topic);
        Subscription subscription = feeds.newSubscription(topic, listener, behind -> {});
        feed.add(subscription);
        feed.sendSnapshot(subscription, Stream::empty);
    }

    private GameScheduler started() {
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
        GameScheduler scheduler = started(RANDOM, RANDOM, 1, 0, ManualPool.AT_ONCE);
        executor.pass(0);
        long moves = scheduler.boards().statistics().moves();
        assertThat(moves).isBetween(1L, 32L);

        while (!stalledLoop.isEmpty()) {
            stalledLoop.remove().run();
        }
        executor.pass(0);
        assertThat(scheduler.boards().statistics().moves()).isBetween(moves + 1, moves + 32);
    }

    private void playToTheFirstResult(int delay) {
        while (results.isEmpty()) {
            executor.pass(delay);
        }
        boards();
    }

    @ParameterizedTest
    @CsvSource({"100,1", "101,4", "400,4"})
    void aFinishedGameStaysForFourTicksUnlessTheTickIsAsShortAsTheModules(int delay, int ticks) {
        started(RANDOM, RANDOM, 1, delay, ManualPool.AT_ONCE);
        playToTheFirstResult(delay);
        executor.pass((long) ticks * delay - 1);
        assertThat(boards()).isEmpty();
        executor.pass(1);
        assertThat(boards()).extracting(Position::plies).containsExactly(0);
    }

    @Test
    void aStepEndsThePauseAfterAGame() {
        GameScheduler scheduler = started(RANDOM, RANDOM, 1, 400, ManualPool.AT_ONCE);
        playToTheFirstResult(400);
        scheduler.setFlags(Flags.parse("1 0 0"));
        scheduler.step();
        assertThat(boards()).extracting(Position::plies).containsExactly(0);
    }

    @Test
    void theFirstGamesBoardsGiveTheLengthOfItsOpening() {
        settings = SETTINGS.withBook(List.of(Samples.cells("A1 D4")));
        started();
        executor.pass(300);
        assertThat(watcher.takeEvents())
                .filteredOn(Event.Board.class::isInstance)
                .map(event -> ((Event.Board) event).opening())
                .containsOnly(2);
    }

    @Test
    void eachTickBringsOneMarkOrAnEmptyBoardAndTheTurnCarriesOver() {
        started();
        executor.pass(99);
        assertThat(reader.frames()).isEmpty();
        executor.pass(9901);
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
        GameScheduler scheduler = started(RANDOM, RANDOM, 1, 100, searches);
        executor.pass(60_000);
        assertThat(reader.frames()).isEmpty();
        assertThat(scheduler.boards().statistics().agents().get(0).load())
                .as("waiting for a thread is no load")
                .containsOnly(0.0);
        searches.runNext();
        executor.pass(100);
        assertThat(reader.frames()).hasSize(1);
        assertThat(results).as("waiting for a thread is no timeout").isEmpty();
    }

    @Test
    void aStallIsNotMadeUpForInABurst() {
        started();
        executor.pass(100);
        executor.freeze(60_000);
        executor.pass(99);
        assertThat(reader.frames()).hasSize(2);
    }

    @Test
    void aPauseStopsTheBoardsAndNotTheGames() {
        GameScheduler scheduler = started();
        scheduler.setFlags(Flags.parse("0 1 0"));
        executor.pass(5000);
        assertThat(reader.frames()).isEmpty();
        assertThat(watcher.takeEvents()).containsExactly(new Event.State(Flags.parse("0 1 0"), 100));
        assertThat(results).isNotEmpty();

        scheduler.setFlags(Flags.RUNNING);
        assertThat(reader.frames())
                .containsExactly(
                        scheduler.publisher().firstPosition().toString().substring(0, 19));
        assertThat(watcher.takeEvents())
                .endsWith(scheduler.publisher().snapshot().toArray(Event[]::new));
    }

    @Test
    void aHeldGameMovesOnlyByStepsAndOwesThoseThatComeEarly() {
        GameScheduler scheduler = started(RANDOM, RANDOM, 1, 100, searches);
        assertThat(scheduler.step()).isZero();
        scheduler.setFlags(Flags.parse("1 0 0"));
        scheduler.step();
        scheduler.step();
        while (searches.runNext()) {
            executor.pass(500);
        }
        assertThat(boards()).extracting(Position::plies).containsExactly(1, 2);
    }

    @Test
    void withoutReadersThePositionIsKeptAndNothingIsScheduled() {
        GameScheduler scheduler = started();
        executor.pass(300);
        scheduler.setFlags(Flags.parse("0 0 0"));
        scheduler.stop();
        executor.pass(100);
        assertThat(executor.isIdle()).isTrue();
        assertThat(scheduler.flags()).isEqualTo(Flags.RUNNING);
        assertThat(scheduler.publisher().firstPosition().plies()).isEqualTo(3);

        scheduler.setFlags(Flags.parse("1 0 0"));
        scheduler.readersChanged();
        executor.pass(1000);
        assertThat(scheduler.publisher().firstPosition().plies())
                .as("a flag set meanwhile is kept")
                .isEqualTo(3);
    }

    @Test
    void endGivesTheHistoriesAndTheNextReaderNewGames() {
        GameScheduler scheduler = started();
        executor.pass(300);
        scheduler.setFlags(Flags.parse("0 1 1"));
        List<Event> events = watcher.takeEvents();
        assertThat(List.of(reader, watcher)).allMatch(Listener::isClosed);
        assertThat(((Event.End) events.get(events.size() - 1))
                        .playing()
                        .get(0)
                        .record()
                        .moves())
                .hasSize(3);
        assertThat(scheduler.flags()).isEqualTo(Flags.RUNNING);
        assertThat(scheduler.publisher().firstPosition()).isEqualTo(Position.empty(Rules.KXO, Mark.O));
    }

    @Test
    void agentsThatAlwaysFailTakeTurnsToForfeit() {
        AgentFactory broken = AgentFactory.of("broken", () -> (position, seed) -> {
            throw new PlayerFault("boom");
        });
        AgentFactory lost = AgentFactory.of("lost", () -> (position, seed) -> Answer.of(new Cell(4, 0)));
        started(broken, lost, 1, 100, ManualPool.AT_ONCE);
        executor.pass(400);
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
            executor.pass(1000);
            assertThat(results).isEmpty();
            executor.pass(100);
            assertThat(reasons()).containsExactly("O forfeits, timeout after 1000 ms");
            await().pollInSameThread().until(() -> {
                executor.pass(0);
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
            GameScheduler scheduler = started(
                    AgentSpec.parse("mcts:iterations=50").prepare(Rules.KXO),
                    AgentSpec.parse("negamax").prepare(Rules.KXO),
                    9,
                    0,
                    pool);
            while (games.size() < 9 || games.values().stream().anyMatch(played -> played.size() < 112)) {
                executor.runNext(executor.nanoTime());
                results.forEach(result -> games.computeIfAbsent(result.game(), game -> new ArrayList<>())
                        .add(result.record()));
                results.clear();
            }
            scheduler.stop();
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
        GameScheduler scheduler = started(starved, RANDOM, 1, 100, ManualPool.AT_ONCE);
        executor.pass(400);

        assertThat(watcher.takeEvents())
                .filteredOn(Event.CalledOff.class::isInstance)
                .hasSize(2);
        assertThat(results).isEmpty();
        assertThat(scheduler.boards().statistics().agents()).allMatch(agent -> agent.wins() + agent.losses() == 0);
        assertThat(scheduler.boards().statistics().calledOff()).isEqualTo(2);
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
        GameScheduler scheduler = started(RANDOM, RANDOM, 1, 0, searches);
        scheduler.setUp(Setups.of(new GameSettings(Rules.KXO, 1, 2, Duration.ofSeconds(1)), RANDOM, RANDOM, 1));
        scheduler.setUp(Setups.of(new GameSettings(Rules.of(6, 6), 1, 0, Duration.ofSeconds(1)), RANDOM, RANDOM, 1));
        executor.pass(0);

        assertThat(scheduler.boards().statistics().moves()).isZero();
    }
}
