package kxo.daemon.net;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/** One stream with all its readers: what the kfifo and its wait queue are to the kernel module. For the event loop alone. */
final class Feed {
    /**
     * How far a reader may lag before it loses its backlog: {@code items} frames or events always, and up to
     * {@code burst} for as long as the oldest is younger than {@code graceNanos}.
     */
    record Backlog(int items, int burst, long graceNanos) {}

    private final Backlog backlog;
    private final LongSupplier clock;
    private final Set<Reader> readers = new LinkedHashSet<>();
    private final AtomicLong dropped = new AtomicLong();
    private Reader[] inOrder = new Reader[0];
    private boolean changed;
    private Chunk newest = new Chunk(new byte[0], 0, 0);

    Feed(Backlog backlog, LongSupplier clock) {
        this.backlog = backlog;
        this.clock = clock;
    }

    void add(Reader reader) {
        changed |= readers.add(reader);
    }

    void remove(Reader reader) {
        changed |= readers.remove(reader);
        if (readers.isEmpty()) {
            inOrder = new Reader[0];
        }
    }

    /** A copy to loop over, since a failed write removes its reader. It is made again only when readers have changed. */
    private Reader[] readers() {
        if (changed) {
            inOrder = readers.toArray(Reader[]::new);
            changed = false;
        }
        return inOrder;
    }

    Chunk newest() {
        return newest;
    }

    void publish(byte[] bytes, int items) {
        Chunk chunk = new Chunk(bytes, newest.total + items, clock.getAsLong());
        newest.next = chunk;
        newest = chunk;
        for (Reader reader : readers()) {
            reader.published(items);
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

    /** Ends every reader's stream with these bytes. */
    void end(byte[] last) {
        for (Reader reader : readers()) {
            reader.end(last);
        }
    }

    void countDropped(long items) {
        dropped.addAndGet(items);
    }

    /** Safe on any thread. */
    long dropped() {
        return dropped.get();
    }
}
