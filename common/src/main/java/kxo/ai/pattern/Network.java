package kxo.ai.pattern;

import java.nio.ByteBuffer;
import kxo.game.Rules;

/**
 * A small neural network that corrects the evaluation and the move order, for five in a row.
 *
 * <p>Each {@link Window} has learned features for each side. An empty cell adds up the features of its four windows,
 * and sets negative sums to zero (a ReLU). The totals over all empty cells feed one hidden layer. The outputs are a
 * correction for the evaluation, and one gate for each group of features. A gate says how much that group counts when
 * moves are ranked in this position.
 */
public final class Network {
    /** Features for each side. They come in groups, each of which fills a long with 16-bit lanes. */
    public static final int FEATURES = 16;

    public static final int LANES = 4;
    public static final int GROUPS = 2 * FEATURES / LANES;

    /** A feature is stored as a byte, in which this much is 1. */
    public static final int ONE = 64;

    /** The sums over the board are divided by this, and the plain evaluation by the next. */
    public static final int POOL = 32;

    public static final int EVALUATION_SCALE = 4 * Weights.SCALE;

    /** The mover's sums, the other side's, the plain evaluation, and 1 for a bias. */
    public static final int INPUTS = 2 * FEATURES + 2;

    /** The last is always 1, for a bias. */
    public static final int HIDDEN = 17;

    /** The correction, then the gates. */
    public static final int OUTPUTS = 1 + GROUPS;

    /** Where the output layer starts among the dense weights, after the hidden one. */
    public static final int OUTPUT_LAYER = (HIDDEN - 1) * INPUTS;

    public static final int DENSE = OUTPUT_LAYER + OUTPUTS * HIDDEN;

    private static final int MIN_SIDE = 9;

    /** By window: side 0's groups, then side 1's. Each lane is signed, and borrows from the next. */
    final long[] features = new long[Window.COUNT * GROUPS];

    private final float[] dense = new float[DENSE];

    /** Reads the features of each kind of window, as bytes, and then the dense weights, as floats. */
    public Network(byte[] file) {
        for (int window = 0; window < Window.COUNT; window++) {
            int[] kinds = {Window.kind(window), Window.kind(Window.swapped(window))};
            for (int i = 0; i < 2 * FEATURES; i++) {
                long feature = file[kinds[i / FEATURES] * FEATURES + i % FEATURES];
                features[window * GROUPS + i / LANES] += feature << (Short.SIZE * (i % LANES));
            }
        }
        ByteBuffer.wrap(file).position(Window.KINDS * FEATURES).asFloatBuffer().get(dense);
    }

    /** Whether a game is enough like the 15x15 that it learned from. */
    static boolean suits(Rules rules) {
        return rules.goal() == Window.GOAL && Math.min(rules.columns(), rules.rows()) >= MIN_SIDE;
    }

    void fillHidden(float[] inputs, float[] hidden) {
        // Four units at a time, since the processor can add to four independent sums in parallel.
        for (int unit = 0; unit < HIDDEN - 1; unit += 4) {
            float first = 0;
            float second = 0;
            float third = 0;
            float fourth = 0;
            for (int i = 0; i < INPUTS; i++) {
                first += dense[unit * INPUTS + i] * inputs[i];
                second += dense[(unit + 1) * INPUTS + i] * inputs[i];
                third += dense[(unit + 2) * INPUTS + i] * inputs[i];
                fourth += dense[(unit + 3) * INPUTS + i] * inputs[i];
            }
            hidden[unit] = rectified(first);
            hidden[unit + 1] = rectified(second);
            hidden[unit + 2] = rectified(third);
            hidden[unit + 3] = rectified(fourth);
        }
        hidden[HIDDEN - 1] = 1;
    }

    /** The sum if it is positive, else zero, without a branch. */
    private static float rectified(float sum) {
        return (sum + Math.abs(sum)) / 2;
    }

    float output(int index, float[] hidden) {
        float sum = 0;
        for (int unit = 0; unit < HIDDEN; unit++) {
            sum += dense[OUTPUT_LAYER + index * HIDDEN + unit] * hidden[unit];
        }
        return sum;
    }
}
