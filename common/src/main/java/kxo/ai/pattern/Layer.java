package kxo.ai.pattern;

import java.nio.FloatBuffer;

/** A fully connected layer in fixed-point numbers. A long holds two outputs' weights, so one product serves both. */
final class Layer {
    private static final int FRACTION_BITS = 11;

    /** By pair of outputs, and input. */
    private final long[][] weights;

    /** Reads the weights of each output in turn. */
    Layer(FloatBuffer file, int inputs, int outputs) {
        weights = new long[(outputs + 1) / 2][inputs];
        for (int output = 0; output < outputs; output++) {
            for (int input = 0; input < inputs; input++) {
                long weight = Math.round(Math.scalb(file.get(), FRACTION_BITS));
                weights[output / 2][input] += weight << (Integer.SIZE * (output % 2));
            }
        }
    }

    /** The outputs have the same units as the inputs. They are written in pairs, so an odd count needs a spare place. */
    void apply(int[] inputs, int[] outputs) {
        for (int pair = 0; pair < weights.length; pair++) {
            long[] row = weights[pair];
            long sums = 0;
            for (int input = 0; input < row.length; input++) {
                sums += row[input] * inputs[input];
            }
            outputs[2 * pair] = (int) sums >> FRACTION_BITS;
            outputs[2 * pair + 1] = (int) (sums >> (Integer.SIZE + FRACTION_BITS));
        }
    }
}
