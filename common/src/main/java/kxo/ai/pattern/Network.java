package kxo.ai.pattern;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import kxo.game.Rules;

/**
 * Holds the weights of a small neural network that corrects the evaluation and the move ordering for five in a row.
 * Each {@link Window} has learned features for each side. {@link Accumulator} and {@link NetworkHead} combine the
 * features in three stages:
 *
 * <ol>
 *   <li>Each empty cell adds up the cell features of its four windows, and sets negative sums to zero (a ReLU).
 *   <li>Each line adds up the first half of those sums from each of its empty cells, and the line features of the
 *       windows along the line. Another ReLU follows. This stage lets the network see that two good cells lie on one
 *       line.
 *   <li>The totals over all lines feed one hidden layer. The outputs are a correction to the evaluation, and a
 *       multiplier, called a gate, for each feature.
 * </ol>
 *
 * <p>A move's priority is half its base priority, plus the dot product of the gates with the features of the move's
 * cell and lines.
 */
public final class Network {
    /** The number of learned values that a {@link Window} contributes to its centre cell, for each side. */
    public static final int CELL_FEATURES = 16;

    public static final int LINE_FEATURES = 8;
    public static final int FEATURES = CELL_FEATURES + LINE_FEATURES;

    /**
     * The number of features of a window, for both sides together. Each long holds a group of four features. The groups
     * alternate between side 0 and side 1.
     */
    public static final int WIDTH = 2 * FEATURES;

    static final int GROUPS = WIDTH / Lanes.COUNT;
    static final int CELL_GROUPS = 2 * CELL_FEATURES / Lanes.COUNT;
    static final int LINE_GROUPS = GROUPS - CELL_GROUPS;

    /** The fixed-point value that represents 1.0 in a feature. The network's file stores each feature as one byte. */
    public static final int ONE = 32;

    /** Features that are summed over the whole board are divided by this number before they enter the hidden layer. */
    public static final int POOL = 32;

    public static final int EVALUATION_SCALE = 4 * Weights.SCALE;

    /** The hidden layer's inputs are each side's summed line features, the base evaluation, and a 1 for the bias. */
    public static final int INPUTS = 2 * LINE_FEATURES + 2;

    /** The number of hidden units. The last unit is a constant 1, which provides the bias of the output layers. */
    public static final int HIDDEN = 33;

    public static final int PRIORITY_DIVISOR = 2;

    private static final int MIN_SIDE = 9;

    /** The features of every window, packed as {@link Lanes}, at index {@code window * GROUPS + group}. */
    final long[] features = new long[Window.COUNT * GROUPS];

    final Layer hidden;
    final Layer correction;
    final Layer gates;

    /** Parses a file that has the features of each kind of window as bytes, and then the layers' weights as floats. */
    public Network(byte[] file) {
        for (int window = 0; window < Window.COUNT; window++) {
            int[] kinds = {Window.kind(window), Window.kind(Window.swapped(window))};
            for (int side = 0; side < 2; side++) {
                for (int feature = 0; feature < FEATURES; feature++) {
                    features[window * GROUPS + featureIndex(side, feature) / Lanes.COUNT] +=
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

    /** Returns the index of one side's feature among the {@link #WIDTH} features of a window. */
    public static int featureIndex(int side, int feature) {
        return (2 * (feature / Lanes.COUNT) + side) * Lanes.COUNT + feature % Lanes.COUNT;
    }

    /** Returns whether the rules are similar enough to five in a row on 15x15, on which the network was trained. */
    static boolean suits(Rules rules) {
        return rules.goal() == Window.GOAL && Math.min(rules.columns(), rules.rows()) >= MIN_SIDE;
    }
}
