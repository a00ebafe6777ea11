package kxo.daemon.engine;

import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * The average number of an agent's searches that are running or waiting, over 1, 5 and 15 minutes.
 *
 * <p>As in Linux's load average, every five seconds each figure moves towards the present load by the fraction
 * {@code 1 - exp(-5 s / period)}. Linux samples the load at that moment. This class takes the mean over the five seconds,
 * because most searches are far shorter. There is no timer: the steps that are due are taken at the next call.
 */
final class LoadAverage {
    private static final long STEP_NANOS = TimeUnit.SECONDS.toNanos(5);
    private static final double[] DECAY = {Math.exp(-5.0 / 60), Math.exp(-5.0 / 300), Math.exp(-5.0 / 900)};

    private final double[] averages = new double[DECAY.length];
    private int active;
    private long stepStart;
    private long updatedAt;

    /** The sum, over this step so far, of active searches times nanoseconds. */
    private long activeNanos;

    LoadAverage(long now) {
        stepStart = now;
        updatedAt = now;
    }

    void change(long now, int searches) {
        advance(now);
        active += searches;
    }

    List<Double> averages(long now) {
        advance(now);
        return List.of(averages[0], averages[1], averages[2]);
    }

    private void advance(long now) {
        long steps = (now - stepStart) / STEP_NANOS;
        if (steps > 0) {
            activeNanos += active * (stepStart + STEP_NANOS - updatedAt);
            decay((double) activeNanos / STEP_NANOS, 1);
            decay(active, steps - 1);
            stepStart += steps * STEP_NANOS;
            updatedAt = stepStart;
            activeNanos = 0;
        }
        activeNanos += active * (now - updatedAt);
        updatedAt = now;
    }

    private void decay(double load, long steps) {
        for (int i = 0; i < averages.length; i++) {
            averages[i] = load + (averages[i] - load) * Math.pow(DECAY[i], (double) steps);
        }
    }
}
