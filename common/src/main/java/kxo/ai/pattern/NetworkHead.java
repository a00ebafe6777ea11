package kxo.ai.pattern;

import kxo.game.Rules;

/** The last stage of the {@link Network}, which turns an {@link Accumulator}'s sums into the corrections. */
final class NetworkHead {
    /** The fixed-point value that represents 1.0 in the layers' inputs and outputs. */
    private static final int UNIT = Network.ONE * Network.POOL;

    final Accumulator sums;
    private final Network network;
    private final int[] inputs = new int[Network.INPUTS];
    private final int[] hidden = new int[Network.HIDDEN];
    private final int[] outputs = new int[Network.WIDTH];

    /** The gates (multipliers for move ordering) of the even-numbered features, packed for {@link Lanes#dot}. */
    private final long[] evenGates = new long[Network.GROUPS];

    private final long[] oddGates = new long[Network.GROUPS];

    NetworkHead(Network network, Rules rules) {
        this.network = network;
        sums = new Accumulator(network, rules);
        inputs[Network.INPUTS - 1] = UNIT;
        hidden[Network.HIDDEN - 1] = UNIT;
    }

    /** Runs the network, and returns the amount to add to the base evaluation of the side to move. */
    int correction(int side, int evaluation) {
        sums.rectifyLines();
        for (int group = 0; group < Network.LINE_GROUPS; group++) {
            long total = sums.total(group ^ side);
            for (int lane = 0; lane < Lanes.COUNT; lane++) {
                inputs[Lanes.COUNT * group + lane] = Lanes.get(total, lane);
            }
        }
        inputs[Network.INPUTS - 2] = evaluation * UNIT / Network.EVALUATION_SCALE;
        network.hidden.apply(inputs, hidden);
        for (int unit = 0; unit < Network.HIDDEN; unit++) {
            // Computes max(0, x) without a branch. The shift gives all ones if x is negative, and all zeros otherwise.
            hidden[unit] &= ~(hidden[unit] >> (Integer.SIZE - 1));
        }
        network.correction.apply(hidden, outputs);
        return outputs[0] * Weights.SCALE / UNIT;
    }

    /** Computes the feature multipliers for move ordering. Call {@link #correction} for the same position first. */
    void computeGates(int side) {
        network.gates.apply(hidden, outputs);
        for (int group = 0; group < Network.GROUPS; group++) {
            int at = Lanes.COUNT * group;
            evenGates[group ^ side] = Lanes.weights(outputs[at], outputs[at + 2]);
            oddGates[group ^ side] = Lanes.weights(outputs[at + 1], outputs[at + 3]);
        }
    }

    /** Returns the amount to add to the base priority of a move that {@link MoveGenerator#ranked} has packed. */
    int priorityCorrection(int ranked) {
        int base = MoveGenerator.priority(ranked);
        int learned =
                sums.gatedSum(MoveGenerator.cell(ranked), evenGates, oddGates) / Network.ONE * Weights.SCALE / UNIT;
        return base / Network.PRIORITY_DIVISOR + learned - base;
    }
}
