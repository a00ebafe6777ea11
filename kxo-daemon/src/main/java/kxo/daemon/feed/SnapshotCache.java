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

    /** If {@code maxAgeNanos} is 0, snapshots are never shared. */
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

    /** Forgets the snapshot if it is too old, because it keeps newer chunks from being garbage collected. */
    void expire() {
        if (latest != null && clock.getAsLong() - createdAt >= maxAgeNanos) {
            clear();
        }
    }

    void clear() {
        latest = null;
    }
}
