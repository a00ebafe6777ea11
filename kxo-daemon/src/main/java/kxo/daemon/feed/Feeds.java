package kxo.daemon.feed;

import java.io.ByteArrayOutputStream;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import kxo.game.Position;
import kxo.json.JsonLines;
import kxo.protocol.Event;
import kxo.protocol.EventJson;
import kxo.protocol.Frame;
import kxo.protocol.PackedRecord;
import kxo.protocol.TraceLine;

/**
 * Creates a {@link Feed} for each {@link Topic}, with that topic's encoding and capacity. The tick thread passes all
 * its work to the event loop through {@link #execute}, which keeps that work in order.
 */
public final class Feeds implements Executor {
    /** The most frames that may wait for one reader. The reader's socket buffers about 32 more. */
    private static final int FRAME_BACKLOG = 64;

    private static final int RECORD_BACKLOG = FRAME_BACKLOG * PackedRecord.BOARDS;
    private static final int EVENT_BACKLOG_PER_BOARD = 4;
    private static final int TRACE_BACKLOG = 4096;
    private static final int LINE_BURST = 20_000;
    private static final long GRACE_NANOS = TimeUnit.MILLISECONDS.toNanos(250);
    private static final int MAX_QUEUED_TASKS = 32;

    private final Executor eventLoop;
    private final RoundRobin writers;
    private final LongSupplier clock;
    private final AtomicInteger queuedTasks = new AtomicInteger();
    private final Feed<Position> frames;
    private final Feed<PackedRecord> packed;
    private final Feed<Event> events;
    private final Feed<TraceLine> traces;

    /** {@code afterPoll} runs a task on the same event loop, after the loop has next polled its sockets. */
    public Feeds(Executor eventLoop, Executor afterPoll, int boardCount, LongSupplier nanoClock) {
        this.eventLoop = eventLoop;
        writers = new RoundRobin(afterPoll);
        clock = nanoClock;
        Fifo.Capacity traceCapacity = new Fifo.Capacity(TRACE_BACKLOG, LINE_BURST, GRACE_NANOS);
        frames = feed(new Fifo.Capacity(FRAME_BACKLOG, FRAME_BACKLOG, 0), boards -> boards.map(Frame::of), 0);
        packed = feed(new Fifo.Capacity(RECORD_BACKLOG, RECORD_BACKLOG, 0), Feeds::concatenate, 0);
        events = feed(eventCapacity(boardCount), all -> JsonLines.chunks(all.flatMap(EventJson::parts)), GRACE_NANOS);
        traces = feed(traceCapacity, lines -> JsonLines.chunks(lines.map(JsonLines::line)), 0);
    }

    private <T> Feed<T> feed(Fifo.Capacity capacity, Function<Stream<T>, Stream<byte[]>> encoder, long snapshotNanos) {
        SnapshotCache snapshots = new SnapshotCache(snapshotNanos, clock);
        return new Feed<>(this, new Fifo(capacity, clock), encoder.andThen(Stream::toList), snapshots);
    }

    private static Stream<byte[]> concatenate(Stream<PackedRecord> records) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        records.forEach(record -> bytes.writeBytes(record.bytes()));
        return Stream.of(bytes.toByteArray());
    }

    private static Fifo.Capacity eventCapacity(int boards) {
        return new Fifo.Capacity(FRAME_BACKLOG + EVENT_BACKLOG_PER_BOARD * boards, LINE_BURST, GRACE_NANOS);
    }

    /** Sets how many events may wait for one subscriber. The limit grows with the number of boards. */
    public void setBoardCount(int boards) {
        execute(() -> events.fifo().setCapacity(eventCapacity(boards)));
    }

    /**
     * Creates a subscription, which the tick thread must then {@linkplain Feed#add add}. Any thread may call this.
     *
     * @param requestSnapshot called on the event loop if a slow subscriber has missed items and needs the current state
     */
    public Subscription newSubscription(Topic topic, Subscriber subscriber, Consumer<Subscription> requestSnapshot) {
        Fifo fifo = of(topic).fifo();
        return topic == Topic.FRAMES
                ? new Subscription(fifo, subscriber)
                : new WatcherSubscription(fifo, subscriber, topic != Topic.PACKED, writers, requestSnapshot);
    }

    public Feed<?> of(Topic topic) {
        return switch (topic) {
            case FRAMES -> frames;
            case PACKED -> packed;
            case EVENTS -> events;
            case TRACE -> traces;
        };
    }

    public Feed<Position> frames() {
        return frames;
    }

    public Feed<PackedRecord> packed() {
        return packed;
    }

    public Feed<Event> events() {
        return events;
    }

    public Feed<TraceLine> traces() {
        return traces;
    }

    /** Counts the subscribers to all streams except the trace. The games run only while there is a subscriber. */
    public int readers() {
        return frames.subscribers() + packed.subscribers() + events.subscribers();
    }

    @Override
    public void execute(Runnable task) {
        queuedTasks.incrementAndGet();
        eventLoop.execute(() -> {
            queuedTasks.decrementAndGet();
            task.run();
        });
    }

    /** Returns whether the event loop has fallen behind, so that the games must wait for it to catch up. */
    public boolean isCongested() {
        return queuedTasks.get() >= MAX_QUEUED_TASKS;
    }
}
