package kxo.base;

import java.time.Duration;
import java.util.function.LongSupplier;

/**
 * A clock that leaves out the time for which this process is stopped, as after Ctrl+Z or SIGSTOP. A long gap between two
 * readings counts as such a stop, so a caller must read the clock every {@link #PERIOD}. Safe on any thread.
 */
public final class RunningClock {
    public static final Duration PERIOD = Duration.ofMillis(100);

    private static final long LONGEST_GAP_NANOS = PERIOD.toNanos() * 5 / 2;

    private final LongSupplier source;
    private long readAt;
    private long elapsed;
    private boolean held;

    public RunningClock(LongSupplier nanoClock) {
        source = nanoClock;
        readAt = source.getAsLong();
    }

    /** Stops the clock, or lets it go on. */
    public synchronized void setPaused(boolean paused) {
        nanoTime();
        held = paused;
    }

    /** The nanoseconds for which we have been running since this clock was made. */
    public synchronized long nanoTime() {
        long gap = source.getAsLong() - readAt;
        readAt += gap;
        elapsed += held || gap > LONGEST_GAP_NANOS ? 0 : gap;
        return elapsed;
    }
}
