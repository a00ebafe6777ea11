package kxo.ai.pattern;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import kxo.game.Rules;

/**
 * A small neural network that corrects the evaluation and the move order, for five in a row. Each {@link Window} has
 * learned features for each side, and the network sums them in three stages:
 *
 * <ol>
 *   <li>An empty cell adds up the cell features of its four windows, and sets negative sums to zero (a ReLU).
 *   <li>Each empty cell passes half of its sums on to its four lines, with the line features of the window on each
 *       line. A line adds these up, with another ReLU. So the network can see that two promising cells lie in line.
 *   <li>The totals over all lines feed one hidden layer. The outputs are a correction for the evaluation, and a gate for
 *       each feature.
 * </ol>
 *
 * <p>A move's priority is half its plain priority, plus the features of its cell and its lines, each times its gate.
 */
public final class Network {
    /** Features for each side. */
    public static final int CELL_FEATURES = 16;

    public static final int LINE_FEATURES = 8;
    public static final int FEATURES = CELL_FEATURES + LINE_FEATURES;

    /** The features of both sides. A group is one long of four features. Even groups are side 0's, odd side 1's. */
    public static final int WIDTH = 2 * FEATURES;

    static final int GROUPS = WIDTH / Lanes.COUNT;
    static final int CELL_GROUPS = 2 * CELL_FEATURES / Lanes.COUNT;
    static final int LINE_GROUPS = GROUPS - CELL_GROUPS;

    /** A feature is stored as a byte, in which this much is 1. */
    public static final int ONE = 32;

    /** The totals are divided by this, and the plain evaluation by the next. */
    public static final int POOL = 32;

    public static final int EVALUATION_SCALE = 4 * Weights.SCALE;

    /** The lines' totals with the mover as side 0, the plain evaluation, and 1 for a bias. */
    public static final int INPUTS = 2 * LINE_FEATURES + 2;

    /** The last is always 1, for a bias. */
    public static final int HIDDEN = 33;

    public static final int PRIORITY_DIVISOR = 2;

    private static final int MIN_SIDE = 9;

    /** By window and group. */
    final long[] features = new long[Window.COUNT * GROUPS];

    final Layer hidden;
    final Layer correction;
    final Layer gates;

    /** Reads the features of each kind of window, as bytes, and then the weights of the layers, as floats. */
    public Network(byte[] file) {
        for (int window = 0; window < Window.COUNT; window++) {
            int[] kinds = {Window.kind(window), Window.kind(Window.swapped(window))};
            for (int side = 0; side < 2; side++) {
                for (int feature = 0; feature < FEATURES; feature++) {
                    features[window * GROUPS + place(side, feature) / Lanes.COUNT] +=
                            Lanes.of(feature % Lanes.COUNT, file[kinds[side] * FEATURES + feature]);
                }
            }
        }
        FloatBuffer weights =
                ByteBuffer.wrap(file).position(Window.KINDS * FEATURES).asFloatBuffer();
        hidden = new Layer(weights, INPUTS, HIDDEN - 1);
        correction = new Layer(weights, HIDDEN, 1);
        gates = new Layer(weights, HIDDEN, WIDTH);
    }

    /** Where a side's feature stands among the {@link #WIDTH}. */
    public static int place(int side, int feature) {
        return (2 * (feature / Lanes.COUNT) + side) * Lanes.COUNT + feature % Lanes.COUNT;
    }

    /** Whether a game is enough like the 15x15 that it learned from. */
    static boolean suits(Rules rules) {
        return rules.goal() == Window.GOAL && Math.min(rules.columns(), rules.rows()) >= MIN_SIDE;
    }
}
