package kxo.daemon.scheduler;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import kxo.base.Lists;
import kxo.daemon.feed.Feeds;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.protocol.AgentStats;
import kxo.protocol.Command;
import kxo.protocol.Event;
import kxo.protocol.Flags;
import kxo.protocol.PackedRecord;

/**
 * Publishes what happens on the boards to three streams: text frames of board 1, packed records (the kernel module's
 * 16-byte binary format), and JSON events. Records and events are buffered until {@link #flush}, so that a client gets
 * everything from one tick in one write.
 *
 * <p>This class runs on the tick thread. The {@link Feeds} encode and send on the event loop.
 */
public final class Publisher {
    private final Boards boards;
    private final Feeds feeds;
    private final GameTracer tracer;
    private final Consumer<Event> onGameEnd;
    private final List<Event> events = new ArrayList<>();
    private final List<PackedRecord> records = new ArrayList<>();
    private Event.State state;

    /** This field is volatile because the event loop also reads it. */
    private volatile Packing packing;

    Publisher(Boards boards, Feeds feeds, GameTracer tracer, Event.State state, Consumer<Event> onGameEnd) {
        this.boards = boards;
        this.feeds = feeds;
        this.tracer = tracer;
        this.state = state;
        this.onGameEnd = onGameEnd;
        packing = Packing.of(boards.setup());
    }

    void publishMove(BoardSession board) {
        tracer.moved(board);
        if (board.number() == 1) {
            publishFrame();
        }
        publishBoard(board);
    }

    private void publishFrame() {
        if (isDisplayed()) {
            feeds.frames().publish(List.of(firstPosition()));
            tracer.publishedFrame(feeds);
        }
    }

    /** Queues a board's current game for the JSON stream and the binary stream. {@link #flush} sends the queues. */
    public void publishBoard(BoardSession board) {
        if (isWatched()) {
            events.add(board.boardEvent());
        }
        boolean isPacked = board.number() <= packing.boards();
        if (isDisplayed() && isPacked && feeds.packed().subscribers() > 0) {
            records.add(packing.record(board.game()));
        }
    }

    public void publishGameEnd(BoardSession board) {
        tracer.ended(board);
        Event event = board.gameEndEvent();
        // The saved result includes each move's time and evaluation. Watchers get the result without these details.
        onGameEnd.accept(
                event instanceof Event.Result result
                        ? new Event.Result(
                                result.game(), result.round(), board.game().annotatedRecord())
                        : event);
        if (isWatched()) {
            events.add(event);
        }
    }

    public void flush() {
        if (!records.isEmpty()) {
            feeds.packed().publish(List.copyOf(records));
            tracer.publishedRecords(feeds, records.size());
            records.clear();
        }
        if (!events.isEmpty()) {
            feeds.events().publish(List.copyOf(events));
            tracer.publishedEvents(feeds, events.size());
            events.clear();
        }
    }

    void publishStatistics() {
        if (isWatched() && state.state().resume()) {
            events.add(new Event.Stats(boards.statistics().agents()));
            events.add(
                    new Event.Load(boards.all().stream().map(BoardSession::load).toList()));
            events.addAll(boards.statistics().learning());
            flush();
        }
    }

    /** Tells the watchers the new flags and delay. If the display flag was turned on, also resends the boards. */
    void publishState(Flags flags, int delay) {
        boolean pauseEnded = flags.display() && !isDisplayed();
        state = new Event.State(flags, delay);
        feeds.events().invalidateSnapshot();
        feeds.events().publish(List.of(state));
        if (pauseEnded) {
            publishFrame();
            feeds.packed().publish(packedRecords());
            feeds.events().publish(snapshot());
        }
    }

    /** Resets the flags when the games stop. No event is published, because no client is watching then. */
    void resetFlags() {
        state = new Event.State(Flags.RUNNING, state.delay());
    }

    void publishNewSetup() {
        packing = Packing.of(boards.setup());
        publishSnapshot();
        publishFrame();
        if (isDisplayed()) {
            feeds.packed().publish(packedRecords());
        }
        endPackedStreamIfUnpackable();
    }

    /** Sends the watchers all boards again, even during a pause. Call this when boards are added or renumbered. */
    public void publishSnapshot() {
        feeds.setBoardCount(boards.all().size());
        feeds.events().invalidateSnapshot();
        if (feeds.events().subscribers() > 0) {
            events.addAll(snapshot());
            flush();
        }
    }

    /** Ends every client's stream. Each watcher gets one last event, which lists the recent games. */
    void endStreams() {
        feeds.frames().end(List.of());
        feeds.packed().end(List.of());
        feeds.events().end(List.of(boards.history(Command.DEFAULT_HISTORY)));
    }

    public void endPackedStreamIfUnpackable() {
        if (!canPack()) {
            feeds.packed().end(List.of());
        }
    }

    /** Returns whether the games can be encoded in the kernel module's 16-byte records. Any thread may call this. */
    public boolean canPack() {
        return packing.boards() > 0;
    }

    /** Returns the position on board 1, which a new reader of kxo.sock gets first. */
    public Position firstPosition() {
        return boards.all().get(0).game().position();
    }

    /** Returns the current boards as 16-byte binary records. A new reader of the binary stream gets these first. */
    public List<PackedRecord> packedRecords() {
        Stream<BoardSession> packed = boards.all().stream().limit(packing.boards());
        return packed.map(board -> packing.record(board.game())).toList();
    }

    /** Returns the events that a new watcher gets first: the settings, and then every board. */
    public List<Event> snapshot() {
        List<BoardSession> all = boards.all();
        Rules rules = boards.setup().settings().rules();
        List<AgentStats> agents = boards.statistics().agents();
        List<Event.Result> previous =
                all.stream().flatMap(board -> board.lastResult().stream()).toList();
        int guests = all.size() - boards.setup().boards();
        Event settings = new Event.Snapshot(rules, all.size(), state.state(), state.delay(), agents, previous, guests);
        return Lists.concat(List.of(settings), Lists.mapped(all, BoardSession::boardEvent));
    }

    private boolean isDisplayed() {
        return state.state().display();
    }

    private boolean isWatched() {
        return isDisplayed() && feeds.events().subscribers() > 0;
    }
}
