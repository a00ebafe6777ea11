package kxo.ai.pattern;

import java.nio.FloatBuffer;

/**
 * A fully connected layer of the {@link Network}, in fixed-point arithmetic. Each long holds the weights of two
 * outputs, so one multiplication computes a term of both outputs.
 */
final class Layer {
    private static final int FRACTION_BITS = 11;

    /** The weights, indexed by {@code output / 2} and by input. An odd output uses the high 32 bits. */
    private final long[][] weights;

    /** Reads the layer from {@code file}: all weights of output 0, then all weights of output 1, and so on. */
    Layer(FloatBuffer file, int inputs, int outputs) {
        weights = new long[(outputs + 1) / 2][inputs];
        for (int output = 0; output < outputs; output++) {
            for (int input = 0; input < inputs; input++) {
                long weight = Math.round(Math.scalb(file.get(), FRACTION_BITS));
                weights[output / 2][input] += weight << (Integer.SIZE * (output % 2));
            }
        }
    }

    /**
     * Computes the outputs, in the same fixed-point scale as the inputs. The method writes two outputs at a time, so
     * the length of {@code outputs} must be rounded up to an even number.
     */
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
