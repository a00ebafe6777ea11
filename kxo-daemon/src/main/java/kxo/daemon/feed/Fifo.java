package kxo.daemon.feed;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The chunks of one {@link Feed}, and who reads them: what the kfifo and its wait queue are to the kernel module. For
 * the event loop alone.
 */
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

    /** After this many writes, the event loop looks at its other connections. */
    private static final int WRITES_PER_ROUND = 128;

    /** The most bytes of welcomes that slow readers may hold between them. */
    private static final long WELCOME_BYTES = 32 << 20;

    private final boolean ofLines;
    private Backlog backlog;
    private final LongSupplier clock;
    private final Executor nextRound;
    private final Set<Subscription> readers = new LinkedHashSet<>();
    private final AtomicLong dropped = new AtomicLong();
    private final AtomicLong sent = new AtomicLong();
    private Subscription[] inOrder = new Subscription[0];
    private boolean changed;

    /** The readers that have room and more to get. They take turns, one write each. */
    private final Queue<Subscription> turns = new ArrayDeque<>();

    private boolean takingTurns;
    private long welcomeBytes;

    private Chunk newest = new Chunk(new byte[0], 0, 0);

    /** In a stream {@code ofLines}, a long line spans several chunks. */
    Fifo(Backlog backlog, boolean ofLines, LongSupplier clock, Executor nextRound) {
        this.ofLines = ofLines;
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

    /** Gives a reader a turn, after the other readers and the rest of the event loop have had theirs. */
    void awaitTurn(Subscription reader) {
        turns.add(reader);
        if (!takingTurns) {
            takingTurns = true;
            nextRound.execute(this::takeTurns);
        }
    }

    private void takeTurns() {
        for (int writes = 0; writes < WRITES_PER_ROUND && !turns.isEmpty(); writes++) {
            turns.remove().takeTurn();
        }
        takingTurns = !turns.isEmpty();
        if (takingTurns) {
            nextRound.execute(this::takeTurns);
        }
    }

    /** Safe on any thread. */
    long now() {
        return clock.getAsLong();
    }

    boolean endsMidLine(byte[] piece) {
        return ofLines && piece[piece.length - 1] != '\n';
    }

    /** Notes a new welcome, makes the readers of the oldest give theirs up, and returns the new one's number. */
    long countWelcome(long bytes) {
        long number = welcomeBytes;
        welcomeBytes += bytes;
        if (ofLines) {
            for (Subscription reader : readers()) {
                reader.dropWelcomeBefore(number - WELCOME_BYTES);
            }
        }
        return number;
    }

    Chunk newest() {
        return newest;
    }

    void publish(List<byte[]> pieces, int items) {
        long now = now();
        for (int i = 0; i < pieces.size(); i++) {
            newest.next = new Chunk(pieces.get(i), newest.total + (i == pieces.size() - 1 ? items : 0), now);
            newest = newest.next;
        }
        for (Subscription reader : readers()) {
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

    /** Such as "3/64": the items that wait for the slowest reader, and how many may wait. */
    String fill() {
        return Arrays.stream(readers()).mapToLong(Subscription::backlog).max().orElse(0) + "/" + backlog.items();
    }

    /** Ends every reader's stream with these pieces. */
    void end(List<byte[]> last) {
        for (Subscription reader : readers()) {
            reader.end(last.iterator());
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
