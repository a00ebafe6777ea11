package kxo.base;

import java.time.Duration;
import java.util.function.LongSupplier;

/**
 * A clock that doesn't count time for which this process is suspended, as after Ctrl+Z or SIGSTOP. The clock treats any
 * long gap between two readings as a suspension, so a caller must read it every {@link #PERIOD}. Thread-safe.
 */
public final class RunningClock {
    public static final Duration PERIOD = Duration.ofMillis(100);

    private static final long LONGEST_GAP_NANOS = PERIOD.toNanos() * 5 / 2;

    private final LongSupplier source;
    private long readAt;
    private long elapsed;
    private boolean paused;

    public RunningClock(LongSupplier nanoClock) {
        source = nanoClock;
        readAt = source.getAsLong();
    }

    public synchronized void setPaused(boolean paused) {
        nanoTime();
        this.paused = paused;
    }

    /** Returns the nanoseconds since the clock was created, not counting pauses and suspensions. */
    public synchronized long nanoTime() {
        long gap = source.getAsLong() - readAt;
        readAt += gap;
        elapsed += paused || gap > LONGEST_GAP_NANOS ? 0 : gap;
        return elapsed;
    }
}
