package kxo.daemon.feed;

import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The chunks of one {@link Feed}, and who reads them: what the kfifo and its wait queue are to the kernel module. For the event loop alone. */
final class Fifo {
    /**
     * How far a reader may lag before it loses its backlog: {@code items} frames or events always, and up to
     * {@code burst} for as long as the oldest is younger than {@code graceNanos}.
     */
    record Backlog(int items, int burst, long graceNanos) {}

    /** Bytes for every reader. A chunk points to the next, so it is garbage once the slowest reader has passed it. */
    static final class Chunk {
        final byte[] bytes;
        /** The frames or events in this chunk and all before it. */
        final long total;

        final long publishedNanos;

        @Nullable
        Chunk next;

        Chunk(byte[] bytes, long total, long publishedNanos) {
            this.bytes = bytes;
            this.total = total;
            this.publishedNanos = publishedNanos;
        }
    }

    private Backlog backlog;
    private final LongSupplier clock;
    private final Executor nextRound;
    private final Set<Subscription> readers = new LinkedHashSet<>();
    private final AtomicLong dropped = new AtomicLong();
    private final AtomicLong sent = new AtomicLong();
    private Subscription[] inOrder = new Subscription[0];
    private boolean changed;
    private Chunk newest = new Chunk(new byte[0], 0, 0);

    Fifo(Backlog backlog, LongSupplier clock, Executor nextRound) {
        this.nextRound = nextRound;
        this.backlog = backlog;
        this.clock = clock;
    }

    void add(Subscription reader) {
        changed |= readers.add(reader);
    }

    void remove(Subscription reader) {
        changed |= readers.remove(reader);
        if (readers.isEmpty()) {
            inOrder = new Subscription[0];
        }
    }

    /** A copy to loop over, since a failed write removes its reader. It is made again only when readers have changed. */
    private Subscription[] readers() {
        if (changed) {
            inOrder = readers.toArray(Subscription[]::new);
            changed = false;
        }
        return inOrder;
    }

    /** Runs a task once the others on the event loop have had their turn. */
    void later(Runnable task) {
        nextRound.execute(task);
    }

    Chunk newest() {
        return newest;
    }

    void publish(byte[] bytes, int items) {
        Chunk chunk = new Chunk(bytes, newest.total + items, clock.getAsLong());
        newest.next = chunk;
        newest = chunk;
        for (Subscription reader : readers()) {
            reader.published(chunk, items);
        }
    }

    /** Whether a reader that has got as far as {@code place} is past the limit. */
    boolean isTooFarBehind(Chunk place) {
        Chunk oldest = place.next;
        long waiting = newest.total - place.total;
        return oldest != null
                && waiting > backlog.items()
                && (waiting > backlog.burst() || newest.publishedNanos - oldest.publishedNanos >= backlog.graceNanos());
    }

    /** Such as "3/64": the items that wait for the slowest reader, and how many may wait. */
    String fill() {
        return Arrays.stream(readers()).mapToLong(Subscription::backlog).max().orElse(0) + "/" + backlog.items();
    }

    /** Ends every reader's stream with these pieces. */
    void end(Supplier<Iterator<byte[]>> last) {
        for (Subscription reader : readers()) {
            reader.end(last.get());
        }
    }

    /** This runs for each reader and chunk. Only this thread writes the count, so it needs no atomic addition. */
    void countSent(int bytes) {
        sent.setRelease(sent.getPlain() + bytes);
    }

    /** Safe on any thread. */
    long sent() {
        return sent.get();
    }

    void countDropped(long items) {
        dropped.addAndGet(items);
    }

    /** Safe on any thread. */
    long dropped() {
        return dropped.get();
    }

    void setBacklog(Backlog next) {
        backlog = next;
    }
}
