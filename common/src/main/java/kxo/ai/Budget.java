package kxo.ai;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/** Tracks how much of its work limit and time limit a search has used. The search's threads share one budget. */
public final class Budget {
    private final long work;
    private final long nanos;
    private final LongSupplier clock;
    private final long start;
    private final AtomicLong spent = new AtomicLong();

    Budget(Limits limits, LongSupplier clock) {
        work = limits.work();
        nanos = limits.time().toNanos();
        this.clock = clock;
        start = clock.getAsLong();
    }

    /** Returns the limit on nodes or iterations, or {@link Limits#UNLIMITED}. */
    public long work() {
        return work;
    }

    /**
     * Returns the fraction of the budget that is used after {@code done} nodes or iterations. The search must stop when
     * the fraction reaches 1.
     *
     * @throws InterruptedException if the search has been cancelled
     */
    public double used(long done) throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        double ofWork = work == Limits.UNLIMITED ? 0 : (double) done / work;
        return nanos == 0 ? ofWork : Math.max(ofWork, (double) (clock.getAsLong() - start) / nanos);
    }

    /** Adds the nodes or iterations that the caller has searched since its last call, and returns the new total. */
    public long spend(long more) {
        return spent.addAndGet(more);
    }
}
