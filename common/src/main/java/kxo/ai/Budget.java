package kxo.ai;

import java.time.Duration;
import kxo.game.Position;

/** How much one search may do: an amount of work, a time, or whichever runs out first. */
public final class Budget {
    public static final long UNLIMITED = Long.MAX_VALUE;

    private final long work;
    private final long nanos;
    private final long start = System.nanoTime();

    /** Starts the clock. A {@code time} of zero sets no deadline. */
    public Budget(long work, Duration time) {
        this.work = work;
        this.nanos = time.isZero() ? UNLIMITED : time.toNanos();
    }

    public long work() {
        return work;
    }

    /** The share of the budget that is gone after {@code done} units of work: 1 or more when the search must stop. */
    public double used(long done) throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        double ofWork = work == UNLIMITED ? 0 : (double) done / work;
        return nanos == UNLIMITED ? ofWork : Math.max(ofWork, (double) (System.nanoTime() - start) / nanos);
    }

    /** Refuses a position in which there is nothing to search. */
    public static void requireUnfinished(Position position) {
        if (position.outcome().isOver()) {
            throw new IllegalArgumentException(
                    "the game is over: " + position.outcome().describe());
        }
    }
}
