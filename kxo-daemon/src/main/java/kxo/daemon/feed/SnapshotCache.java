package kxo.daemon.feed;

import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lets subscribers who arrive at about the same time share one {@link Snapshot}. Used only on the tick thread. */
final class SnapshotCache {
    private final long maxAgeNanos;
    private final LongSupplier clock;
    private @Nullable Snapshot latest;
    private long createdAt;

    /** With a maximum age of 0, every subscriber gets a snapshot of its own. */
    SnapshotCache(long maxAgeNanos, LongSupplier nanoClock) {
        this.maxAgeNanos = maxAgeNanos;
        clock = nanoClock;
    }

    Snapshot get(Supplier<Snapshot> factory) {
        expire();
        if (latest == null) {
            createdAt = clock.getAsLong();
            latest = factory.get();
        }
        return latest;
    }

    /** Forgets a snapshot that is too old. A snapshot keeps all the chunks published after it in memory. */
    void expire() {
        if (latest != null && clock.getAsLong() - createdAt >= maxAgeNanos) {
            clear();
        }
    }

    void clear() {
        latest = null;
    }
}
