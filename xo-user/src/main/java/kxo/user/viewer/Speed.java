package kxo.user.viewer;

import java.util.Arrays;

/** The playback speeds that the keys {@code +} and {@code -} step through. Each is a delay between moves, in ms. */
public final class Speed {
    private static final int[] DELAYS = {0, 10, 25, 50, 100, 200, 400, 700, 1000, 2000, 5000};

    private Speed() {}

    public static int faster(int delay) {
        return Arrays.stream(DELAYS).filter(step -> step < delay).max().orElse(0);
    }

    public static int slower(int delay) {
        return Arrays.stream(DELAYS).filter(step -> step > delay).min().orElse(delay);
    }

    public static String describe(int delay) {
        return delay == 0 ? "full speed" : "tick " + delay + " ms";
    }
}
