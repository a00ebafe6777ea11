package kxo.daemon.net;

import org.jspecify.annotations.Nullable;

/**
 * Bytes that every reader of a {@link Feed} gets, encoded once. Chunks form a list from old to new, and each reader
 * holds its own place in it, so a chunk is garbage as soon as the slowest reader has passed it.
 */
final class Chunk {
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
