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
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.stream.IntStream;
import kxo.ai.AgentFactory;
import kxo.ai.Answer;
import kxo.ai.RandomAgent;
import kxo.ai.catalog.AgentSpec;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.play.GameSettings;
import kxo.protocol.Event;
import kxo.protocol.EventJson;
import kxo.protocol.Flags;
import org.junit.jupiter.api.Test;

class EngineTest implements Audience {
    private static final AgentFactory RANDOM = AgentFactory.of("random", RandomAgent::new);
    private static final GameSettings SETTINGS = new GameSettings(Rules.KXO, 1, 0, Duration.ofSeconds(1));

    private final ManualOwner owner = new ManualOwner();
    private final List<Position> frames = new ArrayList<>();
    private final List<Event> events = new ArrayList<>();
    private final List<GameRecord> records = new ArrayList<>();

    @Override
    public void frame(Position position) {
        frames.add(position);
    }

    @Override
    public boolean wantsEvents() {
        return true;
    }

    @Override
    public void events(List<Event> batch) {
        events.addAll(batch);
    }

    @Override
    public void end(Event.End histories) {
        events.add(histories);
    }

    private Engine started(AgentFactory noughts, AgentFactory crosses, int games, int delay, Workers workers) {
        Lineup<AgentFactory> lineup = new Lineup<>(List.of(noughts), List.of(crosses));
        Engine engine =
                new Engine(new Engine.Programme(SETTINGS, lineup, games, delay), owner, workers, this, records::add);
        engine.start();
        return engine;
    }

    private Engine started() {
        return started(RANDOM, RANDOM, 1, 100, Runnable::run);
    }

    @Test
    void eachTickBringsOneMarkOrAnEmptyBoardAndTheTurnCarriesOver() {
        started();
        owner.pass(99);
        assertThat(frames).isEmpty();
        owner.pass(9901);
        assertThat(frames).hasSize(100);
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
        Queue<Runnable> searches = new ArrayDeque<>();
        Engine engine = started(RANDOM, RANDOM, 1, 100, searches::add);
        owner.pass(60_000);
        assertThat(frames).isEmpty();
        assertThat(EventJson.agents(engine.status()).get(0).load().get(0)).isEqualTo(0.63);
        searches.remove().run();
        owner.pass(100);
        assertThat(frames).hasSize(1);
        assertThat(records).as("waiting for a thread is no timeout").isEmpty();
    }

    @Test
    void aStallIsNotMadeUpForInABurst() {
        started();
        owner.pass(100);
        owner.freeze(60_000);
        owner.pass(99);
        assertThat(frames).hasSize(2);
    }

    @Test
    void aPauseStopsTheBoardsAndNotTheGames() {
        Engine engine = started();
        engine.setFlags(Flags.parse("0 1 0"));
        owner.pass(5000);
        assertThat(frames).isEmpty();
        assertThat(events).containsExactly(new Event.State(Flags.parse("0 1 0"), 100));
        assertThat(records).isNotEmpty();
        engine.setFlags(Flags.RUNNING);
        assertThat(frames).containsExactly(engine.firstBoard());
        assertThat(events).endsWith(engine.snapshot().toArray(Event[]::new));
    }

    @Test
    void aHeldGameMovesOnlyByStepsAndOwesThoseThatComeEarly() {
        Queue<Runnable> searches = new ArrayDeque<>();
        Engine engine = started(RANDOM, RANDOM, 1, 100, searches::add);
        assertThat(engine.step()).isZero();
        engine.setFlags(Flags.parse("1 0 0"));
        engine.step();
        engine.step();
        while (!searches.isEmpty()) {
            searches.remove().run();
            owner.pass(500);
        }
        assertThat(frames).extracting(Position::plies).containsExactly(1, 2);
    }

    @Test
    void withoutReadersThePositionIsKeptAndNothingIsScheduled() {
        Engine engine = started();
        owner.pass(300);
        engine.setFlags(Flags.parse("0 0 0"));
        engine.stop();
        owner.pass(0);
        assertThat(owner.isIdle()).isTrue();
        assertThat(engine.flags()).isEqualTo(Flags.RUNNING);
        assertThat(engine.firstBoard().plies()).isEqualTo(3);

        engine.setFlags(Flags.parse("1 0 0"));
        engine.start();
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
            throw new IllegalStateException("boom");
        });
        AgentFactory lost = AgentFactory.of("lost", () -> (position, seed) -> Answer.of(new Cell(4, 0)));
        started(broken, lost, 1, 100, Runnable::run);
        owner.pass(400);
        assertThat(records)
                .extracting(GameRecord::reason)
                .containsExactly(
                        "O forfeits, error: java.lang.IllegalStateException: boom",
                        "X forfeits, illegal move: E1 is off the board: the columns are A to D");
        assertThat(frames).extracting(Position::plies).containsExactly(0, 0);
    }

    @Test
    void anAgentThatHangsForfeitsAndItsThreadIsReplaced() {
        Semaphore hung = new Semaphore(0);
        Semaphore release = new Semaphore(0);
        AgentFactory deaf = AgentFactory.of("deaf", () -> (position, seed) -> {
            hung.release();
            release.acquireUninterruptibly();
            return Answer.of(new Cell(0, 0));
        });
        try (WorkerPool pool = new WorkerPool(1)) {
            started(deaf, RANDOM, 1, 0, pool);
            hung.acquireUninterruptibly();
            owner.pass(1000);
            assertThat(records).isEmpty();
            owner.pass(100);
            assertThat(records).extracting(GameRecord::reason).containsExactly("O forfeits, timeout after 1100 ms");

            await().pollInSameThread().until(() -> {
                owner.pass(0);
                return frames.stream().anyMatch(frame -> frame.cellsOf(Mark.X).size() == 1);
            });
        } finally {
            release.release(100);
        }
    }

    /** The first games of each of nine boards, when they are played on this many threads. */
    private List<List<GameRecord>> gamesOnThreads(int threads) {
        events.clear();
        Map<Integer, List<GameRecord>> games = new TreeMap<>();
        try (WorkerPool pool = new WorkerPool(threads)) {
            Engine engine = started(
                    AgentSpec.parse("mcts:iterations=50").prepare(Rules.KXO),
                    AgentSpec.parse("negamax").prepare(Rules.KXO),
                    9,
                    0,
                    pool);
            while (games.size() < 9 || games.values().stream().anyMatch(played -> played.size() < 112)) {
                owner.runNext(owner.nanoTime());
                for (Event event : events) {
                    if (event instanceof Event.Result result) {
                        games.computeIfAbsent(result.game(), game -> new ArrayList<>())
                                .add(result.record());
                    }
                }
                events.clear();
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
                .isGreaterThan(500);
    }

    @Test
    void boardsTakeEveryPairingBeforeAnyRepeats() {
        Lineup<Integer> lineup = new Lineup<>(List.of(0, 1), List.of(0, 1, 2, 3));
        Function<Integer, String> pairing = board -> lineup.agent(board, Mark.O) + "v" + lineup.agent(board, Mark.X);
        assertThat(IntStream.range(0, 8).boxed().map(pairing))
                .startsWith("0v0", "1v1")
                .doesNotHaveDuplicates();
    }
}
