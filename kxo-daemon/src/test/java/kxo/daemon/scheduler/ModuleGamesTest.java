package kxo.daemon.scheduler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import kxo.ai.catalog.AgentSpec;
import kxo.ai.external.EngineLog;
import kxo.base.Lists;
import kxo.daemon.feed.Feeds;
import kxo.daemon.feed.Subscription;
import kxo.daemon.feed.Topic;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Players;
import kxo.game.Rules;
import kxo.options.Preset;
import kxo.play.Game;
import kxo.play.GameClock;
import kxo.play.GameSettings;
import kxo.play.ManualExecutor;
import kxo.play.ManualPool;
import kxo.play.Player;
import kxo.play.Reply;
import kxo.play.SearchPool;
import kxo.play.Turn;
import kxo.protocol.Event;
import kxo.protocol.Flags;
import kxo.protocol.PackedRecord;
import org.junit.jupiter.api.Test;

/** The games of {@code --preset module}: their agents, their packed records, their loads and their learner. */
class ModuleGamesTest {
    private static final GameSettings SETTINGS = new GameSettings(Rules.KXO, 1, 0, Duration.ofMinutes(1));

    private final ManualExecutor executor = new ManualExecutor();
    private final Feeds feeds = new Feeds(Runnable::run, Runnable::run, 9, executor::nanoTime);
    private final Listener reader = new Listener();
    private final List<Event.Result> results = new ArrayList<>();

    private static Setup module(GameSettings settings, int boards) {
        Lineup<AgentSpec> specs = new Lineup<>(
                Lists.mapped(Preset.MODULE.players(Mark.O), AgentSpec::parse),
                Lists.mapped(Preset.MODULE.players(Mark.X), AgentSpec::parse),
                true);
        return Setup.load(settings, specs, boards, EngineLog.NONE);
    }

    private GameScheduler started(Setup setup, SearchPool pool) {
        GameScheduler scheduler =
                new GameScheduler(setup, 100, executor, pool, feeds, ending -> results.add((Event.Result) ending));
        Subscription subscription = feeds.newSubscription(Topic.PACKED, reader, behind -> {});
        feeds.packed().add(subscription);
        feeds.packed().sendSnapshot(subscription, scheduler.publisher().packedRecords()::stream);
        scheduler.readersChanged();
        return scheduler;
    }

    /** The board of each record since the last call. */
    private List<Integer> boardsRead() {
        byte[] bytes = reader.takeBytes();
        return IntStream.range(0, bytes.length / PackedRecord.BYTES)
                .mapToObj(record -> bytes[record * PackedRecord.BYTES] & 15)
                .toList();
    }

    @Test
    void theSeedDrawsAllNinePairingsOnOneBoard() {
        Setup setup = module(SETTINGS, 9);
        List<Players> drawn = IntStream.rangeClosed(1, 100)
                .mapToObj(round -> setup.pairing(1, round).names())
                .toList();
        assertThat(Set.copyOf(drawn))
                .hasSize(9)
                .contains(new Players("mcts", "mcts#2"), new Players("negamax", "mcts"));
        assertThat(module(SETTINGS, 1).pairing(1, 100).names()).isEqualTo(drawn.get(99));
    }

    @Test
    void oStartsEveryGameAndTheLearnerImproves() {
        GameScheduler scheduler = started(module(SETTINGS, 9), ManualPool.AT_ONCE);
        executor.pass(60_000);
        assertThat(results)
                .hasSizeGreaterThan(500)
                .allMatch(result -> result.record().first() == Mark.O);

        Event.Learning learner = scheduler.boards().statistics().learning().get(0);
        long againstOthers = results.stream()
                .map(result -> result.record().players())
                .filter(players -> players.o().startsWith("rl") != players.x().startsWith("rl"))
                .count();
        assertThat(scheduler.boards().statistics().learning()).hasSize(1);
        assertThat(learner.games()).isEqualTo(againstOthers);
        assertThat(learner.positions()).isGreaterThan(100);
        assertThat(learner.scores()).hasSizeBetween(12, 23);
        assertThat(learner.scores().get(learner.scores().size() - 1))
                .isGreaterThan(learner.scores().get(0) + 0.15);
    }

    @Test
    void theStreamHasTheFirstNineBoardsAndObeysTheFlags() {
        GameScheduler scheduler = started(module(SETTINGS, 12), ManualPool.AT_ONCE);
        List<Integer> nine = IntStream.range(0, 9).boxed().toList();
        assertThat(boardsRead()).as("at once").isEqualTo(nine);
        executor.pass(100);
        assertThat(boardsRead()).as("after a tick").isEqualTo(nine);

        scheduler.setFlags(new Flags(false, true, false));
        executor.pass(300);
        assertThat(boardsRead()).isEmpty();
        scheduler.setFlags(Flags.RUNNING);
        assertThat(boardsRead()).as("after a pause").isEqualTo(nine);
        assertThat(feeds.packed().fifo().sent()).isEqualTo(27 * 16);

        scheduler.setFlags(new Flags(true, true, true));
        assertThat(reader.isClosed()).isTrue();
    }

    @Test
    void onlyASetupThatARecordCannotDescribeEndsTheStream() {
        GameScheduler scheduler = started(module(SETTINGS, 9), ManualPool.AT_ONCE);
        boardsRead();
        scheduler.setUp(module(SETTINGS, 2));
        assertThat(boardsRead()).containsExactly(0, 1);
        assertThat(reader.isClosed()).isFalse();

        List<AgentSpec> negamax = List.of(AgentSpec.parse("negamax"));
        GameSettings exact = new GameSettings(new Rules(4, 4, 3, true), 1, 0, Duration.ofMinutes(1));
        scheduler.setUp(Setup.load(exact, new Lineup<>(negamax, negamax, false), 1, EngineLog.NONE));
        assertThat(boardsRead()).isEmpty();
        assertThat(reader.isClosed()).isTrue();
        assertThat(scheduler.publisher().canPack()).isFalse();
        assertThat(scheduler.readers()).isZero();
    }

    @Test
    void aLongSearchCountsForItsSideWhileItRunsAndOnlyOnce() {
        Turn[] open = new Turn[1];
        GameScheduler scheduler = started(module(SETTINGS, 1), new ManualPool());
        Game game = SETTINGS.start(new Players("slow", "idle"), Mark.O, 2, 1);
        Player slow = turn -> {
            open[0] = turn;
            turn.start(Duration.ZERO);
        };
        BoardSession table = new BoardSession(
                scheduler.boards(), new GameClock(executor, Turn.Listener.NONE), game, slow, turn -> {});
        scheduler.boards().add(table);
        scheduler.requestMove(table);

        executor.pass(5_500);
        assertThat(table.load().o()).isCloseTo(1 - Math.pow(1884.0 / 2048, 4), within(1e-4));
        open[0].reply(new Reply.Move(new Cell(0, 0)));
        double sum = 0;
        for (int second = 0; second < 200; second++) {
            executor.pass(1000);
            sum += table.load().o();
        }
        double alreadyShown = IntStream.rangeClosed(1, 4)
                .mapToDouble(steps -> 1 - Math.pow(1884.0 / 2048, steps))
                .sum();
        assertThat(alreadyShown + sum).as("the seconds searched").isCloseTo(5.5, within(0.01));
        assertThat(table.load().x()).isZero();
    }
}
