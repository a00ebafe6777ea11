package kxo.ai.external;

import java.time.Duration;
import java.util.function.LongSupplier;
import kxo.base.RunningClock;

/**
 * The time at which a wait ends. Time for which this process is suspended doesn't count, if the deadline is polled
 * often.
 */
public final class Deadline {
    /** When the time is up, an answer may be in the pipe, unread because our own threads had no CPU. */
    private static final Duration TIME_TO_READ = Duration.ofMillis(50);

    private final RunningClock clock;
    private long nanos;
    private boolean extended;

    Deadline(Duration wait, LongSupplier nanoClock) {
        clock = new RunningClock(nanoClock);
        nanos = wait.toNanos();
    }

    /** Brings the deadline forward, if it is more than {@code wait} away. */
    public void tighten(Duration wait) {
        nanos = Math.min(nanos, clock.nanoTime() + wait.toNanos());
    }

    /** How long to wait before asking again. It is negative once the deadline has passed. */
    long nanosToWait() {
        long now = clock.nanoTime();
        if (now > nanos && !extended) {
            extended = true;
            nanos = now + TIME_TO_READ.toNanos();
        }
        return Math.min(nanos - now, RunningClock.PERIOD.toNanos());
    }
}
