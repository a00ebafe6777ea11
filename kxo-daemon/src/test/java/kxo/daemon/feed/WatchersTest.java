package kxo.daemon.feed;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kxo.daemon.scheduler.Listener;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Samples;
import kxo.protocol.Event;
import kxo.protocol.Flags;
import kxo.protocol.Score;
import org.junit.jupiter.api.Test;

/** What watchers cost, whether they read, lag or stall. */
class WatchersTest {
    private static final int BOARDS = 200;
    private static final long MILLIS = 1_000_000;

    private final Queue<Runnable> nextRound = new ArrayDeque<>();
    private long now;
    private final Feeds feeds = new Feeds(Runnable::run, nextRound::add, BOARDS, () -> now);
    private final Feed<Event> feed = feeds.events();
    private int snapshots;

    /** Takes so many pieces, and is then full. */
    private final class Watcher implements Subscriber {
        final List<byte[]> pieces = new ArrayList<>();
        final Subscription subscription = feeds.newSubscription(
                Topic.EVENTS, this, behind -> feed.sendSnapshot(behind, WatchersTest.this::snapshot));
        long room;

        Watcher(long room) {
            this.room = room;
            feed.add(subscription);
            feed.sendSnapshot(subscription, WatchersTest.this::snapshot);
        }

        @Override
        public boolean accept(byte[] bytes) {
            pieces.add(bytes);
            return --room > 0;
        }

        @Override
        public void close() {}

        List<Event> readOn() {
            room = Long.MAX_VALUE;
            if (subscription.isBlocked()) {
                subscription.resume();
            }
            finishRounds();
            Listener all = new Listener();
            pieces.forEach(all::accept);
            return all.takeEvents();
        }
    }

    private Stream<Event> snapshot() {
        snapshots++;
        GameRecord game = new GameRecord(
                Rules.KXO,
                new Players("o".repeat(5000), "x"),
                1,
                Mark.O,
                Samples.cells("A1 A2 B1 B2 C1"),
                Outcome.O_WON,
                "line");
        List<Event.Result> previous = Collections.nCopies(BOARDS, new Event.Result(1, snapshots, game));
        return Stream.concat(
                Stream.of(new Event.Snapshot(Rules.KXO, BOARDS, Flags.RUNNING, 0, List.of(), previous, 0)),
                tick().stream());
    }

    private static List<Event> tick() {
        return IntStream.rangeClosed(1, BOARDS)
                .<Event>mapToObj(board -> new Event.Board(
                        board,
                        1,
                        Position.empty(Rules.KXO, Mark.O),
                        List.of(),
                        new Players("o", "x"),
                        Map.of(),
                        Score.NONE))
                .toList();
    }

    private void finishRounds() {
        while (!nextRound.isEmpty()) {
            nextRound.remove().run();
        }
    }

    private void play(int ticks) {
        for (int i = 0; i < ticks; i++) {
            now += 100 * MILLIS;
            feed.publish(tick());
            finishRounds();
        }
    }

    private static List<Event.Snapshot> snapshotsIn(List<Event> events) {
        assertThat(events).as("every line is JSON").noneMatch(Event.Other.class::isInstance);
        return events.stream()
                .filter(Event.Snapshot.class::isInstance)
                .map(Event.Snapshot.class::cast)
                .toList();
    }

    @Test
    void watchersWhoComeTogetherShareTheBytesOfOneSnapshotAndMissNoEvent() {
        Watcher first = new Watcher(Long.MAX_VALUE);
        play(2);
        Watcher second = new Watcher(Long.MAX_VALUE);
        assertThat(second.readOn()).hasSize(1 + 3 * BOARDS).isEqualTo(first.readOn());
        assertThat(second.pieces.get(0)).isSameAs(first.pieces.get(0));

        play(1);
        assertThat(new Watcher(Long.MAX_VALUE).readOn()).hasSize(1 + BOARDS);
        assertThat(snapshots).isEqualTo(2);
    }

    @Test
    void aLoneSlowWatcherGetsItsWholeSnapshotAndThenAFreshOne() {
        Watcher slow = new Watcher(3);
        play(50);
        assertThat(snapshotsIn(slow.readOn()))
                .hasSize(2)
                .allMatch(snapshot -> snapshot.previous().size() == BOARDS);
    }

    @Test
    void aStalledWatcherGivesUpAnOldSnapshotAndItsLinesAreStillJson() {
        Watcher stalled = new Watcher(3);
        for (int later = 0; later < 40; later++) {
            play(3);
            new Watcher(1);
        }
        List<Event.Snapshot> got = snapshotsIn(stalled.readOn());
        assertThat(got).hasSize(2);
        assertThat(got.get(0).previous()).hasSizeLessThan(5);
        assertThat(got.get(1).previous()).hasSize(BOARDS);
    }

    @Test
    void aWatcherThatFallsBehindInALongLineGetsTheEndOfThatLine() {
        Watcher watcher = new Watcher(Long.MAX_VALUE);
        finishRounds();
        watcher.room = 3;
        feed.publish(snapshot().toList());
        play(50);
        assertThat(snapshotsIn(watcher.readOn())).hasSize(3);
    }

    @Test
    void theEventLoopGetsItsTurnHoweverManyWatchersHaveRoom() {
        List<Watcher> crowd =
                Stream.generate(() -> new Watcher(Long.MAX_VALUE)).limit(1000).toList();
        nextRound.remove().run();
        assertThat(crowd.stream().mapToInt(watcher -> watcher.pieces.size() - 1).sum())
                .isBetween(1, 128);
    }
}
