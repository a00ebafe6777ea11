package kxo.ai.pattern.tuning;

import java.util.Random;

/** A fully connected layer during training. */
final class DenseLayer {
    private static final double DECAY = 0.01;

    /** The weights, indexed by output and then by input. */
    final Adam parameters;

    DenseLayer(int inputs, int outputs, double spread, Random random) {
        parameters = new Adam(inputs * outputs, spread, DECAY, random);
    }

    float output(int index, float[] inputs) {
        float sum = 0;
        for (int i = 0; i < inputs.length; i++) {
            sum += parameters.weights[index * inputs.length + i] * inputs[i];
        }
        return sum;
    }

    /** Backpropagates the error of one output: adds to the weights' gradient and to the errors of the inputs. */
    void backpropagate(int index, float error, float[] inputs, float[] inputErrors) {
        for (int i = 0; i < inputs.length; i++) {
            parameters.gradient[index * inputs.length + i] += error * inputs[i];
            inputErrors[i] += error * parameters.weights[index * inputs.length + i];
        }
    }
}
