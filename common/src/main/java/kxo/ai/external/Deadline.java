package kxo.ai.external;

import java.time.Duration;
import java.util.function.LongSupplier;
import kxo.base.RunningClock;

/**
 * The deadline for an external agent's reply. Time for which this process is suspended doesn't count, provided that the
 * caller waits in the short steps that {@link #nanosToWait} returns.
 */
public final class Deadline {
    /**
     * The extra time that is granted once at the deadline. On a busy machine, the program may have replied in time
     * although kxo has not read the reply yet.
     */
    private static final Duration TIME_TO_READ = Duration.ofMillis(50);

    private final RunningClock clock;
    private long nanos;
    private boolean extended;

    Deadline(Duration wait, LongSupplier nanoClock) {
        clock = new RunningClock(nanoClock);
        nanos = wait.toNanos();
    }

    /** Moves the deadline to {@code wait} from now, unless the deadline is already sooner. */
    public void tighten(Duration wait) {
        nanos = Math.min(nanos, clock.nanoTime() + wait.toNanos());
    }

    /** Returns how long to wait before calling this method again, or a negative number if the deadline has passed. */
    long nanosToWait() {
        long now = clock.nanoTime();
        if (now > nanos && !extended) {
            extended = true;
            nanos = now + TIME_TO_READ.toNanos();
        }
        return Math.min(nanos - now, RunningClock.PERIOD.toNanos());
    }
}
