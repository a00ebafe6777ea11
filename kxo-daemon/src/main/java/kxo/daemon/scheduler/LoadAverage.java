package kxo.daemon.scheduler;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/**
 * The share of the time that searches take, smoothed as Linux smooths its load average. A kernel can't use floating
 * point, so a load is a whole number with 11 bits after the point. Each step keeps {@code factor / 2048} of the old load,
 * and takes the rest from the new sample.
 *
 * <p>The unit is a millisecond of search in each second. In whole seconds, most searches would be below the last bit.
 * There is no timer: the steps that are due are taken at the next call.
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

    /** As the kernel module keeps the load of one side of a board. */
    static LoadAverage ofSide(long now) {
        return new LoadAverage(1, 1884, now);
    }

    /** Over 1, 5 and 15 minutes, as in /proc/loadavg. Each factor is 2048 * exp(-5 s / period). */
    static List<LoadAverage> overMinutes(long now) {
        return IntStream.of(1884, 2014, 2037)
                .mapToObj(factor -> new LoadAverage(5, factor, now))
                .toList();
    }

    void add(Duration search, long now) {
        takeDueSteps(now);
        busyNanos += search.toNanos();
    }

    /** From 0 to 1 for searches that run one at a time. */
    double share(long now) {
        takeDueSteps(now);
        return (double) load / ONE / MILLIS_IN_A_SECOND;
    }

    private void takeDueSteps(long now) {
        long steps = (now - stepStart) / stepNanos;
        stepStart += steps * stepNanos;
        for (; steps > 0 && (load > 0 || busyNanos > 0); steps--) {
            long sample = busyNanos * ONE / (stepNanos / MILLIS_IN_A_SECOND);
            // Rounding towards the sample lets the load reach it, from below or from above.
            long rounding = sample >= load ? ONE - 1 : 0;
            load = (load * factor + sample * (ONE - factor) + rounding) / ONE;
            busyNanos = 0;
        }
    }
}
