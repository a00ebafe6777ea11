package kxo.daemon.scheduler;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import kxo.base.Text;
import kxo.daemon.feed.Feed;
import kxo.daemon.feed.Feeds;
import kxo.daemon.feed.Trace;
import kxo.game.Cell;
import kxo.play.Game;
import kxo.play.Reply;
import kxo.play.Turn;

/** Writes each stage of a move to the trace. The methods are listed in the order of those stages. */
public class GameTracer implements Turn.Listener {
    private final Trace trace;

    public GameTracer(Trace trace) {
        this.trace = trace;
    }

    @Override
    public void asked(Game game) {
        addWithMover("queue", game);
    }

    @Override
    public void started(Game game, long waitedNanos) {
        if (trace.isOn()) {
            trace.add(
                    "search",
                    game.boardNumber(),
                    mover(game),
                    OptionalLong.of(waitedNanos / 1000),
                    OptionalLong.empty());
        }
    }

    @Override
    public void replied(Game game, Reply reply, Optional<Duration> time) {
        if (trace.isOn()) {
            String answer =
                    reply instanceof Reply.Move move ? " chose " + move.answer().move() : " gave no move";
            trace.add(
                    "reply",
                    game.boardNumber(),
                    mover(game) + answer,
                    OptionalLong.empty(),
                    time.stream().mapToLong(took -> took.toNanos() / 1000).findAny());
        }
    }

    void moved(BoardSession board) {
        if (trace.isOn()) {
            List<Cell> moves = board.game().moves();
            String move =
                    moves.isEmpty() ? "a new game" : moves.get(moves.size() - 1).toString();
            trace.add("move", board.number(), move);
        }
    }

    /** Adds the trace line on the event loop, so that its timestamp comes after the last write to a socket. */
    void publishedFrame(Feeds feeds) {
        int readers = feeds.frames().subscribers();
        if (trace.isOn() && readers > 0) {
            feeds.execute(() -> trace.add(
                    "frame",
                    1,
                    "to " + Text.count(readers, "reader") + "; fifo "
                            + feeds.frames().fifo().fill()));
        }
    }

    void ended(BoardSession board) {
        if (trace.isOn()) {
            Game game = board.game();
            trace.add(
                    "result",
                    board.number(),
                    game.callOffCause().orElseGet(() -> game.record().summary()));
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

    /** Adds a line that names the side to move, such as "O mcts". */
    protected final void addWithMover(String stage, Game game) {
        if (trace.isOn()) {
            trace.add(stage, game.boardNumber(), mover(game));
        }
    }

    private static String mover(Game game) {
        return game.position().turn() + " " + game.players().of(game.position().turn());
    }
}
