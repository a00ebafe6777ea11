package kxo.daemon.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import kxo.game.Position;
import kxo.protocol.Event;
import kxo.protocol.EventJson;
import kxo.protocol.Frame;

/**
 * The way from the owner thread to the readers. What is handed over is encoded here, once, and reaches the event loop
 * in order. If the loop itself lags, as it can at {@code --delay 0}, the caller waits; it never waits for a reader.
 */
public final class Broadcast {
    /** With the 32 or so that the kernel holds, a slow reader is never more than 100 frames from the present. */
    static final int FRAME_BACKLOG = 64;

    private static final int EVENT_BURST = 20_000;
    private static final long EVENT_GRACE_NANOS = TimeUnit.MILLISECONDS.toNanos(250);
    private static final int MAX_IN_FLIGHT = 32;

    private final Executor loop;
    private final Feed frames;
    private final Feed events;
    private final Semaphore room = new Semaphore(MAX_IN_FLIGHT);

    Broadcast(Executor loop, int games, LongSupplier clock) {
        this.loop = loop;
        frames = new Feed(new Feed.Backlog(FRAME_BACKLOG, FRAME_BACKLOG, 0), clock);
        events = new Feed(new Feed.Backlog(FRAME_BACKLOG + 4 * games, EVENT_BURST, EVENT_GRACE_NANOS), clock);
    }

    Feed frames() {
        return frames;
    }

    Feed events() {
        return events;
    }

    public void welcome(Reader reader, Position board) {
        byte[] frame = Frame.of(board);
        post(() -> reader.welcome(frame));
    }

    public void welcome(Reader watcher, List<Event> snapshot) {
        byte[] lines = encode(snapshot);
        post(() -> watcher.welcome(lines));
    }

    public void publish(Position board) {
        byte[] frame = Frame.of(board);
        post(() -> frames.publish(frame, 1));
    }

    public void publish(List<Event> batch) {
        byte[] lines = encode(batch);
        post(() -> events.publish(lines, batch.size()));
    }

    /** Ends the stream of every reader that has been welcomed. */
    public void end(Event.End histories) {
        byte[] line = encode(List.of(histories));
        post(() -> {
            frames.end(new byte[0]);
            events.end(line);
        });
    }

    /** Frames and events that slow readers have lost. */
    public long dropped() {
        return frames.dropped() + events.dropped();
    }

    private static byte[] encode(List<Event> batch) {
        StringBuilder lines = new StringBuilder();
        for (Event event : batch) {
            lines.append(EventJson.write(event)).append('\n');
        }
        return lines.toString().getBytes(UTF_8);
    }

    /** Runs a task on the event loop, after all that was handed over before it. */
    public void post(Runnable task) {
        room.acquireUninterruptibly();
        loop.execute(() -> {
            try {
                task.run();
            } finally {
                room.release();
            }
        });
    }
}
