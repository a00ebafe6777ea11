package kxo.ai.pattern.tuning;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import kxo.ai.pattern.Network;
import kxo.ai.pattern.Window;
import kxo.game.board.Shape;

/**
 * The features of every {@link Window} during training. A window's features are the sum of three learned parts: its own
 * part, which decays; a part for each of its halves; and a part for the shape that it gives each side. A rare window
 * therefore starts from what similar windows have learned.
 */
final class WindowFeatures {
    private static final int FEATURES = Network.FEATURES;
    private static final float MAX = (float) Byte.MAX_VALUE / Network.ONE;
    private static final double OWN_DECAY = 0.2;
    private static final double SHARED_DECAY = 0.02;
    private static final double FIRST_SPREAD = 0.04;

    /** The features, indexed by window and then by {@link Network#featureIndex}. */
    final float[][] values = new float[Window.COUNT][Network.WIDTH];

    final float[][] gradients = new float[Window.COUNT][Network.WIDTH];

    /**
     * For each window, true if the window has no mark. Such a window's features stay 0, so that the board's size has no
     * effect.
     */
    final boolean[] blank = new boolean[Window.COUNT];

    private final Adam own;
    private final Adam shared;
    private final float[] byKind = new float[Window.KINDS * FEATURES];
    private final int[] kinds = new int[2 * Window.COUNT];

    /** For each kind of window that has a mark, the indexes of the three parts that it shares with other windows. */
    private final int[][] terms = new int[Window.KINDS][0];

    WindowFeatures(Random random) {
        own = new Adam(Window.KINDS * FEATURES, 0, OWN_DECAY, random);
        shared = new Adam((Window.HALVES + Shape.COUNT * Shape.COUNT) * FEATURES, FIRST_SPREAD, SHARED_DECAY, random);
        for (int window = 0; window < Window.COUNT; window++) {
            kinds[2 * window] = Window.kind(window) * FEATURES;
            kinds[2 * window + 1] = Window.kind(Window.swapped(window)) * FEATURES;
            blank[window] = window == Window.swapped(window);
            if (!blank[window]) {
                int shapes = Window.HALVES + Shape.COUNT * shape(window, 1) + shape(window, 2);
                terms[Window.kind(window)] = new int[] {
                    window / Window.HALVES * FEATURES, window % Window.HALVES * FEATURES, shapes * FEATURES
                };
            }
        }
        refresh();
    }

    private static int shape(int window, int digit) {
        int[] halves = {window / Window.HALVES, window % Window.HALVES};
        int centre = Window.length(halves[0]);
        int[] marks = new int[3];
        for (int half = 0; half < 2; half++) {
            for (int at = 0; at < Window.length(halves[half]); at++) {
                marks[Window.digit(halves[half], at)] |= 1 << (centre + (2 * half - 1) * (at + 1));
            }
        }
        return Shape.at(SelfPlay.RULES, marks[digit], marks[3 - digit], centre + 1 + Window.length(halves[1]), centre);
    }

    void step(float rate) {
        for (int window = 0; window < Window.COUNT; window++) {
            float[] slopes = gradients[window];
            for (int i = 0; i < FEATURES && !blank[window]; i++) {
                own.gradient[kinds[2 * window] + i] += slopes[Network.featureIndex(0, i)];
                own.gradient[kinds[2 * window + 1] + i] += slopes[Network.featureIndex(1, i)];
            }
            Arrays.fill(slopes, 0);
        }
        for (int kind = 0; kind < Window.KINDS; kind++) {
            for (int term : terms[kind]) {
                for (int i = 0; i < FEATURES; i++) {
                    shared.gradient[term + i] += own.gradient[kind * FEATURES + i];
                }
            }
        }
        own.step(rate);
        shared.step(rate);
        refresh();
    }

    /**
     * Recomputes the features, rounded as in the network's file, so that training sees the values that the search will
     * use.
     */
    private void refresh() {
        for (int kind = 0; kind < Window.KINDS; kind++) {
            int[] parts = terms[kind];
            for (int i = 0; i < FEATURES && parts.length > 0; i++) {
                float sum = own.weights[kind * FEATURES + i]
                        + shared.weights[parts[0] + i]
                        + shared.weights[parts[1] + i]
                        + shared.weights[parts[2] + i];
                byKind[kind * FEATURES + i] =
                        (float) Math.rint(Network.ONE * Math.max(-MAX, Math.min(MAX, sum))) / Network.ONE;
            }
        }
        for (int window = 0; window < Window.COUNT; window++) {
            for (int i = 0; i < FEATURES; i++) {
                values[window][Network.featureIndex(0, i)] = byKind[kinds[2 * window] + i];
                values[window][Network.featureIndex(1, i)] = byKind[kinds[2 * window + 1] + i];
            }
        }
    }

    void write(ByteBuffer file) {
        for (float feature : byKind) {
            file.put((byte) Math.round(feature * Network.ONE));
        }
    }
}
