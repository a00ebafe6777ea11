package kxo.daemon.feed;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A queue with one writer and many readers, in place of the kernel module's kfifo. The queue is a linked list. The
 * writer appends at the tail, and each {@link Subscription} has its own cursor in the list. The garbage collector frees
 * a node once every cursor has passed it. The writer never waits, so a slow reader loses data.
 *
 * <p>Used only on the event loop, except that any thread may call {@link #sent()} and {@link #dropped()}.
 */
public final class Fifo {
    /**
     * Limits how many items, such as frames, may wait for one reader. The normal limit is {@code items}. The higher
     * limit {@code burst} applies while the oldest waiting item is younger than {@code graceNanos}.
     */
    record Capacity(int items, int burst, long graceNanos) {}

    /** One node of the list. The tail is an empty chunk, which {@link #publish} fills later. */
    static final class Chunk {
        private static final byte[] EMPTY = {};

        /** The number of items that were published before this chunk. */
        final long sequence;

        byte[] bytes = EMPTY;
        long publishedNanos;
        boolean endOfStream;

        @Nullable
        Chunk next;

        Chunk(long sequence) {
            this.sequence = sequence;
        }
    }

    private final List<Subscription> subscriptions = new CopyOnWriteArrayList<>();
    private final LongSupplier clock;
    private final AtomicLong sent = new AtomicLong();
    private final AtomicLong dropped = new AtomicLong();
    private Capacity capacity;
    private Chunk tail = new Chunk(0);
    private Chunk newest = tail;

    /** The total size of all the snapshots that have been encoded for this stream. */
    long snapshotBytes;

    Fifo(Capacity capacity, LongSupplier nanoClock) {
        this.capacity = capacity;
        clock = nanoClock;
    }

    /** Appends the bytes, and notifies every subscription. {@code items} is the number of items in those bytes. */
    void publish(List<byte[]> encoded, int items) {
        append(encoded, items);
        for (Subscription subscription : subscriptions) {
            subscription.onPublish(items);
        }
    }

    private void append(List<byte[]> encoded, int items) {
        long now = clock.getAsLong();
        for (int i = 0; i < encoded.size(); i++) {
            newest = tail;
            newest.bytes = encoded.get(i);
            newest.publishedNanos = now;
            tail = new Chunk(newest.sequence + (i == encoded.size() - 1 ? items : 0));
            newest.next = tail;
        }
    }

    /** Appends the last bytes, and tells the subscribers that the stream has ended. */
    void end(List<byte[]> encoded) {
        Chunk last = tail;
        append(encoded, 0);
        tail.endOfStream = true;
        // Start a new, empty list, so that clients that subscribe later get a stream that is still open.
        tail = new Chunk(tail.sequence);
        newest = tail;
        subscriptions.forEach(subscription -> subscription.onEnd(last));
        subscriptions.clear();
    }

    /** Returns whether a reader at this cursor has more unread items than the capacity allows. */
    boolean overflows(Chunk cursor) {
        long backlog = tail.sequence - cursor.sequence;
        return backlog > capacity.items()
                && (backlog > capacity.burst()
                        || newest.publishedNanos - cursor.publishedNanos >= capacity.graceNanos());
    }

    /** Returns the slowest reader's backlog and the capacity, such as "3/64". */
    public String fill() {
        return subscriptions.stream().mapToLong(Subscription::backlog).max().orElse(0) + "/" + capacity.items();
    }

    void add(Subscription subscription) {
        subscriptions.add(subscription);
    }

    void remove(Subscription subscription) {
        subscriptions.remove(subscription);
    }

    List<Subscription> subscriptions() {
        return subscriptions;
    }

    Chunk tail() {
        return tail;
    }

    Chunk newest() {
        return newest;
    }

    void setCapacity(Capacity next) {
        capacity = next;
    }

    /** No atomic addition is needed here, because only one thread writes the count. */
    void countSent(int bytes) {
        sent.setRelease(sent.getPlain() + bytes);
    }

    void countDropped(long items) {
        dropped.addAndGet(items);
    }

    /** Returns the number of bytes that all subscribers together have been sent. */
    public long sent() {
        return sent.get();
    }

    /** Returns the number of items that slow subscribers have lost. */
    public long dropped() {
        return dropped.get();
    }
}
