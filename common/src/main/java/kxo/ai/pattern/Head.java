package kxo.ai.pattern;

import kxo.game.Rules;

/** The last stage of a {@link Network}, which turns the sums of an {@link Accumulator} into corrections. */
final class Head {
    /** What stands for 1 in the layers. */
    private static final int UNIT = Network.ONE * Network.POOL;

    final Accumulator sums;
    private final Network network;
    private final int[] inputs = new int[Network.INPUTS];
    private final int[] hidden = new int[Network.HIDDEN];
    private final int[] outputs = new int[Network.WIDTH];

    /** By group. The layers see the mover as side 0, and {@code group ^ side} turns that view into the board's. */
    private final long[] evenGates = new long[Network.GROUPS];

    private final long[] oddGates = new long[Network.GROUPS];

    Head(Network network, Rules rules) {
        this.network = network;
        sums = new Accumulator(network, rules);
        inputs[Network.INPUTS - 1] = UNIT;
        hidden[Network.HIDDEN - 1] = UNIT;
    }

    /** What to add to the plain evaluation for the side to move. */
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
            // The rectifier, without a branch.
            hidden[unit] &= ~(hidden[unit] >> (Integer.SIZE - 1));
        }
        network.correction.apply(hidden, outputs);
        return outputs[0] * Weights.SCALE / UNIT;
    }

    /** Readies {@link #priorityCorrection} for the position of the last {@link #correction}. */
    void computeGates(int side) {
        network.gates.apply(hidden, outputs);
        for (int group = 0; group < Network.GROUPS; group++) {
            int at = Lanes.COUNT * group;
            evenGates[group ^ side] = Lanes.weights(outputs[at], outputs[at + 2]);
            oddGates[group ^ side] = Lanes.weights(outputs[at + 1], outputs[at + 3]);
        }
    }

    /** What to add to the plain priority of a ranked move. */
    int priorityCorrection(int ranked) {
        int plain = MoveGenerator.priority(ranked);
        int learned = sums.weigh(MoveGenerator.cell(ranked), evenGates, oddGates) / Network.ONE * Weights.SCALE / UNIT;
        return plain / Network.PRIORITY_DIVISOR + learned - plain;
    }
}
