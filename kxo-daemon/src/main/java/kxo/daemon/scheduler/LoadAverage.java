package kxo.daemon.scheduler;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * An exponential moving average of the time spent searching, computed as Linux computes its load average. Kernel code
 * can't use floating point, so the load is a fixed-point number with 11 fraction bits. Each step keeps
 * {@code factor / 2048} of the old load, and takes the rest from the new sample.
 *
 * <p>The load is stored in milliseconds of search per second, because a short search would round to zero in seconds.
 * This class has no timer. Each call first takes the steps that have become due since the last call.
 */
final class LoadAverage {
    private static final long ONE = 1 << 11;
    private static final long MILLIS_IN_A_SECOND = 1000;

    private final long stepNanos;
    private final int factor;
    private long stepStart;
    private long busyNanos;
    private long load;

    private LoadAverage(int stepSeconds, int factor, long now) {
        stepNanos = TimeUnit.SECONDS.toNanos(stepSeconds);
        this.factor = factor;
        stepStart = now;
    }

    /** Creates the load average for one player of a board, with the same constants as the kernel module. */
    static LoadAverage ofSide(long now) {
        return new LoadAverage(1, 1884, now);
    }

    /** Returns averages over 1, 5 and 15 minutes, as in /proc/loadavg. Each factor is 2048 * exp(-5 s / period). */
    static List<LoadAverage> overMinutes(long now) {
        return List.of(new LoadAverage(5, 1884, now), new LoadAverage(5, 2014, now), new LoadAverage(5, 2037, now));
    }

    void add(Duration search, long now) {
        takeDueSteps(now);
        busyNanos += search.toNanos();
    }

    /** Returns the fraction of the time spent searching. The result can exceed 1 if searches run in parallel. */
    double share(long now) {
        takeDueSteps(now);
        return (double) load / ONE / MILLIS_IN_A_SECOND;
    }

    private void takeDueSteps(long now) {
        long steps = (now - stepStart) / stepNanos;
        stepStart += steps * stepNanos;
        for (; steps > 0 && (load > 0 || busyNanos > 0); steps--) {
            long sample = busyNanos * ONE / (stepNanos / MILLIS_IN_A_SECOND);
            // Round up when the load rises, and down when it falls. Otherwise it would never quite reach the sample.
            long rounding = sample >= load ? ONE - 1 : 0;
            load = (load * factor + sample * (ONE - factor) + rounding) / ONE;
            busyNanos = 0;
        }
    }
}
