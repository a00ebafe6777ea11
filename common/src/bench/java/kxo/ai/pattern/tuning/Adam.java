package kxo.ai.pattern.tuning;

import java.util.Random;

/** Holds trainable weights and their gradient, and updates the weights with the AdamW optimiser. */
final class Adam {
    private static final float MOMENTUM = 0.9f;
    private static final float MEMORY = 0.999f;
    private static final float EPSILON = 1e-3f;

    final float[] weights;
    final float[] gradient;
    private final float[] mean;
    private final float[] squares;
    private final float decay;
    private int steps;

    Adam(int size, double spread, double decay, Random random) {
        weights = new float[size];
        gradient = new float[size];
        mean = new float[size];
        squares = new float[size];
        this.decay = (float) decay;
        for (int i = 0; i < size; i++) {
            weights[i] = (float) (spread * random.nextGaussian());
        }
    }

    void step(float rate) {
        float unbiased = (float) (1 / (1 - Math.pow(MEMORY, ++steps)));
        for (int i = 0; i < weights.length; i++) {
            // The tiny term keeps the moving averages of an unused weight from becoming subnormal floats, which are
            // slow.
            float derivative = gradient[i] + 1e-15f;
            mean[i] += (1 - MOMENTUM) * (derivative - mean[i]);
            squares[i] += (1 - MEMORY) * (derivative * derivative - squares[i]);
            weights[i] -= rate * (mean[i] / ((float) Math.sqrt(squares[i] * unbiased) + EPSILON) + decay * weights[i]);
            gradient[i] = 0;
        }
    }
}
