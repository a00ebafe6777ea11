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

/** Writes the stages of a move to the trace. The methods are in the order in which a move passes through them. */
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

    void moved(BoardSession table) {
        if (trace.isOn()) {
            List<Cell> moves = table.game().moves();
            String move =
                    moves.isEmpty() ? "a new game" : moves.get(moves.size() - 1).toString();
            trace.add("move", table.number(), move);
        }
    }

    /** The line is added on the event loop, so its time is that of the last write. */
    void publishedFrame(Feeds feeds) {
        int readers = feeds.frames().subscribers();
        if (trace.isOn() && readers > 0) {
            feeds.execute(() -> trace.add(
                    "frame",
                    1,
                    "to " + Text.count(readers, "reader") + "; fifo "
                            + feeds.frames().fill()));
        }
    }

    void ended(BoardSession table) {
        if (trace.isOn()) {
            Game game = table.game();
            trace.add(
                    "result",
                    table.number(),
                    game.callOffCause().orElseGet(() -> game.record().summary()));
        }
    }

    void published(String stage, Feeds feeds, Feed<?> feed, int items, String item, String subscriber) {
        if (trace.isOn()) {
            String sent = Text.count(items, item) + " to " + Text.count(feed.subscribers(), subscriber);
            feeds.execute(() -> trace.add(stage, sent + "; fifo " + feed.fill()));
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
