package kxo.daemon.feed;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import kxo.daemon.feed.Fifo.Chunk;

/**
 * A subscription to JSON events, 16-byte packed records or the trace. Each item in these streams is only one update, so
 * a subscriber can't just skip to the newest item. This class differs from a plain {@link Subscription} in three ways:
 *
 * <ul>
 *   <li>After an overflow, the subscriber gets a new {@link Snapshot} as soon as it can read again.
 *   <li>A line of JSON that spans several chunks is always completed, so that every line can be parsed.
 *   <li>Subscribers with a backlog take turns, because a snapshot can be megabytes long.
 * </ul>
 */
public final class WatcherSubscription extends Subscription {
    private enum State {
        /** A snapshot has been requested, and has not arrived yet. */
        AWAITING_SNAPSHOT,
        /** The subscriber receives each item that is published. */
        LIVE,
        /** The backlog was dropped. A snapshot is requested once the pending chunks have been sent. */
        LAPPED
    }

    private final boolean sendsLines;
    private final RoundRobin writers;
    private final Consumer<Subscription> requestSnapshot;
    private State state = State.AWAITING_SNAPSHOT;
    private long snapshotOffset;
    private boolean queued;
    private boolean midLine;
    private long lost;

    /** Chunks that must be sent before any newer item: the rest of a snapshot, or the end of a partly sent line. */
    private Iterator<byte[]> pending = Collections.emptyIterator();

    WatcherSubscription(
            Fifo fifo,
            Subscriber subscriber,
            boolean sendsLines,
            RoundRobin writers,
            Consumer<Subscription> requestSnapshot) {
        super(fifo, subscriber);
        this.sendsLines = sendsLines;
        this.writers = writers;
        this.requestSnapshot = requestSnapshot;
    }

    @Override
    void start(Snapshot snapshot) {
        if (snapshot.cursor().sequence < cursor.sequence) {
            // This snapshot is older than items that the subscriber already has, so ask for a newer snapshot.
            state = State.LAPPED;
            queueWrite();
        } else {
            state = State.LIVE;
            cursor = snapshot.cursor();
            pending = snapshot.chunks().iterator();
            snapshotOffset = snapshot.offset();
            drain();
        }
    }

    @Override
    void onPublish(int items) {
        if (state != State.LIVE) {
            countLost(items);
        } else if (!blocked && !queued) {
            drain();
        } else if (fifo.overflows(cursor)) {
            dropBacklog();
        }
    }

    /** Drops the unsent items, but not a partly sent snapshot, so that even a slow client sees every board. */
    private void dropBacklog() {
        if (midLine && !pending.hasNext()) {
            finishCurrentLine(Stream.iterate(cursor, chunk -> chunk.next != null, chunk -> chunk.next)
                    .map(chunk -> chunk.bytes)
                    .iterator());
        }
        countLost(backlog());
        cursor = new Chunk(cursor.sequence);
        state = State.LAPPED;
    }

    void dropSnapshotBefore(long offset) {
        if (sendsLines && snapshotOffset < offset && pending.hasNext()) {
            dropBacklog();
            finishCurrentLine(pending);
        }
    }

    /** Ends a partly sent line of JSON early, by sending only its last chunk. The shorter line is still valid JSON. */
    private void finishCurrentLine(Iterator<byte[]> rest) {
        pending = Collections.emptyIterator();
        while (midLine && !pending.hasNext() && rest.hasNext()) {
            byte[] chunk = rest.next();
            if (endsLine(chunk)) {
                pending = List.of(chunk).iterator();
            }
        }
    }

    private boolean endsLine(byte[] chunk) {
        return !sendsLines || chunk[chunk.length - 1] == '\n';
    }

    @Override
    void onEnd(Chunk last) {
        if (state != State.LIVE) {
            state = State.LIVE;
            cursor = last;
        }
        super.onEnd(last);
    }

    @Override
    public void resume() {
        blocked = false;
        queueWrite();
    }

    private void queueWrite() {
        queued = true;
        writers.execute(() -> {
            queued = false;
            drain();
        });
    }

    /** Sends at most one chunk, so that the other subscribers get their turn before the next chunk. */
    @Override
    void drain() {
        if (blocked || queued) {
            return;
        }
        if (pending.hasNext()) {
            send(pending.next());
        } else if (cursor.next != null) {
            byte[] bytes = cursor.bytes;
            cursor = cursor.next;
            send(bytes);
        } else if (cursor.endOfStream) {
            subscriber.close();
        } else if (state == State.LAPPED) {
            state = State.AWAITING_SNAPSHOT;
            requestSnapshot.accept(this);
        }
    }

    @Override
    void send(byte[] bytes) {
        midLine = !endsLine(bytes);
        super.send(bytes);
        if (!blocked && !isIdle()) {
            queueWrite();
        }
    }

    @Override
    boolean isIdle() {
        return super.isIdle() && !queued && !pending.hasNext();
    }

    private void countLost(long items) {
        lost += items;
        fifo.countDropped(items);
    }

    long takeLost() {
        long count = lost;
        lost = 0;
        return count;
    }
}
