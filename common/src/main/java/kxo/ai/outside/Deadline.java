package kxo.ai.outside;

import java.time.Duration;
import kxo.base.RunningClock;

/**
 * The time at which a wait ends. Time for which this process is suspended doesn't count, if the deadline is polled
 * often.
 */
public final class Deadline {
    private final RunningClock clock = new RunningClock(System::nanoTime);
    private long nanos;

    public Deadline(Duration wait) {
        nanos = wait.toNanos();
    }

    /** Brings the deadline forward, if it is more than {@code wait} away. */
    public void tighten(Duration wait) {
        nanos = Math.min(nanos, clock.nanoTime() + wait.toNanos());
    }

    boolean hasPassed() {
        return clock.nanoTime() > nanos;
    }
}
