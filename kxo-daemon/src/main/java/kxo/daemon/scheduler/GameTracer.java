package kxo.daemon.scheduler;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import kxo.base.Lists;
import kxo.base.Text;
import kxo.daemon.feed.Feed;
import kxo.daemon.feed.Feeds;
import kxo.daemon.feed.Fifo;
import kxo.daemon.feed.Trace;
import kxo.game.Cell;
import kxo.play.Game;
import kxo.play.Reply;
import kxo.play.Turn;

/** Writes each stage of a move to the trace. The methods are listed in the order of those stages. */
public record GameTracer(Trace trace) implements Turn.Listener {
    @Override
    public void asked(Game game) {
        if (trace.isOn()) {
            trace.add(isGuestToMove(game) ? "turn" : "queue", game.boardNumber(), mover(game));
        }
    }

    @Override
    public void started(Game game, long waitedNanos) {
        if (trace.isOn() && !isGuestToMove(game)) {
            OptionalLong waitedUs = OptionalLong.of(waitedNanos / 1000);
            trace.add("search", game.boardNumber(), mover(game), waitedUs, OptionalLong.empty());
        }
    }

    @Override
    public void replied(Game game, Reply reply, Optional<Duration> time) {
        if (trace.isOn()) {
            String answer =
                    reply instanceof Reply.Move move ? " chose " + move.answer().move() : " gave no move";
            OptionalLong tookUs =
                    time.stream().mapToLong(TimeUnit.MICROSECONDS::convert).findAny();
            trace.add("reply", game.boardNumber(), mover(game) + answer, OptionalLong.empty(), tookUs);
        }
    }

    void moved(BoardSession board) {
        if (trace.isOn()) {
            List<Cell> moves = board.game().moves();
            String move = moves.isEmpty() ? "a new game" : Lists.last(moves).toString();
            trace.add("move", board.number(), move);
        }
    }

    /** Traces the sending of a text frame. The line is added on the event loop, to record the real time of sending. */
    void publishedFrame(Feeds feeds) {
        int readers = feeds.frames().subscribers();
        if (trace.isOn() && readers > 0) {
            Fifo fifo = feeds.frames().fifo();
            feeds.execute(() -> trace.add("frame", 1, "to " + Text.count(readers, "reader") + "; fifo " + fifo.fill()));
        }
    }

    void ended(BoardSession board) {
        if (trace.isOn()) {
            Game game = board.game();
            String result = game.callOffCause().orElseGet(() -> game.record().summary());
            trace.add("result", board.number(), result);
        }
    }

    void publishedRecords(Feeds feeds, int count) {
        published("packed", feeds, feeds.packed(), count, "record", "reader");
    }

    void publishedEvents(Feeds feeds, int count) {
        published("events", feeds, feeds.events(), count, "event", "watcher");
    }

    private void published(String stage, Feeds feeds, Feed<?> feed, int items, String item, String subscriber) {
        if (trace.isOn()) {
            String sent = Text.count(items, item) + " to " + Text.count(feed.subscribers(), subscriber);
            feeds.execute(() -> trace.add(stage, sent + "; fifo " + feed.fifo().fill()));
        }
    }

    void renumbered(int before, int now) {
        if (before != now) {
            trace.add("renumber", now, "was board " + before);
        }
    }

    private static boolean isGuestToMove(Game game) {
        return game.isGuest(game.position().turn());
    }

    private static String mover(Game game) {
        return game.position().turn() + " " + game.players().of(game.position().turn());
    }
}
