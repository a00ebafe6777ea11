package kxo.daemon.feed;

import java.io.ByteArrayOutputStream;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import kxo.game.Position;
import kxo.json.JsonLines;
import kxo.protocol.Event;
import kxo.protocol.EventJson;
import kxo.protocol.Frame;
import kxo.protocol.PackedRecord;
import kxo.protocol.TraceLine;

/** The daemon's feeds, and the one way from the tick thread to the event loop, which keeps everything in order. */
public final class Feeds implements Executor {
    /** With the 32 or so that the kernel holds, a slow reader is never more than 100 frames from the present. */
    private static final int FRAME_BACKLOG = 64;

    private static final int EVENT_BACKLOG_PER_GAME = 4;
    private static final int EVENT_BURST = 20_000;
    private static final long EVENT_GRACE_NANOS = TimeUnit.MILLISECONDS.toNanos(250);
    private static final int TRACE_BACKLOG = 4096;
    private static final int MAX_IN_FLIGHT = 32;

    private final Executor loop;
    private final AtomicInteger inFlight = new AtomicInteger();
    private final Feed<Position> frames;
    private final Feed<PackedRecord> packed;
    private final Feed<Event> events;
    private final Fifo eventFifo;
    private final Feed<TraceLine> traces;

    /** {@code nextRound} runs a task on the same loop, but only after it has looked at its other connections. */
    public Feeds(Executor loop, Executor nextRound, int boardCount, LongSupplier clock) {
        this.loop = loop;
        Fifo.Backlog ofFrames = new Fifo.Backlog(FRAME_BACKLOG, FRAME_BACKLOG, 0);
        eventFifo = new Fifo(eventBacklog(boardCount), true, clock, nextRound);
        Fifo.Backlog ofTraces = new Fifo.Backlog(TRACE_BACKLOG, EVENT_BURST, EVENT_GRACE_NANOS);
        traces = new Feed<>(this, new Fifo(ofTraces, true, clock, nextRound), JsonLines::new, 0);
        frames = new Feed<>(
                this,
                new Fifo(ofFrames, false, clock, nextRound),
                boards -> boards.map(Frame::of).iterator(),
                0);
        int records = FRAME_BACKLOG * PackedRecord.BOARDS;
        packed = new Feed<>(
                this, new Fifo(new Fifo.Backlog(records, records, 0), false, clock, nextRound), Feeds::inOnePiece, 0);
        events = new Feed<>(this, eventFifo, EventJson::encode, EVENT_GRACE_NANOS);
    }

    private static Iterator<byte[]> inOnePiece(Stream<PackedRecord> records) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        records.forEach(record -> bytes.writeBytes(record.bytes()));
        return List.of(bytes.toByteArray()).iterator();
    }

    private static Fifo.Backlog eventBacklog(int boards) {
        return new Fifo.Backlog(FRAME_BACKLOG + EVENT_BACKLOG_PER_GAME * boards, EVENT_BURST, EVENT_GRACE_NANOS);
    }

    /** More boards make more events in a tick, so a watcher may lag by more. */
    public void setBoards(int boards) {
        execute(() -> eventFifo.setBacklog(eventBacklog(boards)));
    }

    /** Board 1, as text. */
    public Feed<Position> frames() {
        return frames;
    }

    /** The first nine boards, as records of 16 bytes. */
    public Feed<PackedRecord> packed() {
        return packed;
    }

    public Feed<Event> events() {
        return events;
    }

    public Feed<TraceLine> traces() {
        return traces;
    }

    /** The subscribers to frames, records and events. A tracer is no reader. */
    public int readers() {
        return frames.subscribers() + packed.subscribers() + events.subscribers();
    }

    /** Runs a task on the event loop, after all that was handed over before it. */
    @Override
    public void execute(Runnable task) {
        inFlight.incrementAndGet();
        loop.execute(() -> {
            inFlight.decrementAndGet();
            task.run();
        });
    }

    /** Whether the event loop lags so far behind, as it can at {@code --delay 0}, that no more should be published. */
    public boolean isCongested() {
        return inFlight.get() >= MAX_IN_FLIGHT;
    }
}
