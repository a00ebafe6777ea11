package kxo.daemon.feed;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The current state of a stream, which a subscriber gets before any later item. The tick thread creates a snapshot, and
 * the event loop encodes it. Several subscribers may share one snapshot.
 */
final class Snapshot {
    /** Slow watchers may keep this many bytes of snapshots in memory. Beyond that, the oldest snapshots are dropped. */
    private static final long MAX_TOTAL_BYTES = 32 << 20;

    private final Fifo fifo;
    private @Nullable Supplier<List<byte[]>> encoder;
    private List<byte[]> chunks = List.of();
    private Fifo.Chunk cursor = new Fifo.Chunk(0);
    private long offset;

    Snapshot(Fifo fifo, Supplier<List<byte[]>> encoder) {
        this.fifo = fifo;
        this.encoder = encoder;
    }

    Snapshot encode() {
        if (encoder != null) {
            chunks = encoder.get();
            encoder = null;
            cursor = fifo.tail();
            offset = fifo.snapshotBytes;
            fifo.snapshotBytes +=
                    chunks.stream().mapToLong(chunk -> chunk.length).sum();
            for (Subscription subscription : fifo.subscriptions()) {
                if (subscription instanceof WatcherSubscription watcher) {
                    watcher.dropSnapshotBefore(offset - MAX_TOTAL_BYTES);
                }
            }
        }
        return this;
    }

    List<byte[]> chunks() {
        return chunks;
    }

    /** Returns the first chunk of the fifo that is newer than this snapshot. */
    Fifo.Chunk cursor() {
        return cursor;
    }

    /** Returns how many bytes of snapshots this stream had encoded before this snapshot. */
    long offset() {
        return offset;
    }
}
