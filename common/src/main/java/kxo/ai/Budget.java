package kxo.ai;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/** The work and time that one running search may use, and how much is used up. Several threads may share a budget. */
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

    public long work() {
        return work;
    }

    /** The share of the budget that is gone after {@code done} units of work: 1 or more when the search must stop. */
    public double used(long done) throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        double ofWork = work == Limits.UNLIMITED ? 0 : (double) done / work;
        return nanos == 0 ? ofWork : Math.max(ofWork, (double) (clock.getAsLong() - start) / nanos);
    }

    /** Adds work that one thread or phase of the search has done since its last call, and returns the total. */
    public long spend(long more) {
        return spent.addAndGet(more);
    }
}
