package kxo.ai.pattern.tuning;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import kxo.ai.SearchContext;
import kxo.ai.pattern.MoveGenerator;
import kxo.ai.pattern.Network;
import kxo.ai.pattern.Weights;
import kxo.ai.pattern.Window;
import kxo.base.Text;

/**
 * Trains the {@link Network} on games from {@link SelfPlay}, on top of the fitted weights: the evaluation on the
 * searches' later estimates, and the move order on the moves that they chose.
 *
 * <p>Arguments: the file to write, epochs, and the files of games.
 */
public final class NetworkFit {
    private static final int BATCH = 1024;
    private static final double RATE = 0.008;
    private static final double FIRST_SPREAD = 0.15;

    /**
     * The learning rate rises over this many batches. With a positive initial bias, the warm-up keeps hidden units from
     * becoming permanently inactive.
     */
    private static final double WARM_UP_BATCHES = 300;

    private static final float FIRST_BIAS = 0.5f;

    /** The weight of the move-ordering loss, relative to the evaluation loss. */
    private static final float CHOICE_WEIGHT = 0.07f;

    /** One game in this many is held out as a validation set, to detect overfitting. */
    private static final int HELD_OUT = 40;

    /**
     * A training position: a game's moves, the number of moves played, the base evaluation and the moves with their
     * base priorities.
     */
    @SuppressWarnings("ArrayRecordComponent") // There are millions, and they are never compared.
    private record Sample(int[] moves, int plies, int evaluation, float target, int[] ranked, int choice) {}

    private final Random random = new Random(1);
    private final WindowFeatures features = new WindowFeatures(random);
    private final BoardFeatures board = new BoardFeatures(features);
    private final DenseLayer hiddenLayer = new DenseLayer(Network.INPUTS, Network.HIDDEN - 1, FIRST_SPREAD, random);

    /**
     * The output layer, which gives the evaluation's correction and then the gates. At first the layer corrects
     * nothing.
     */
    private final DenseLayer outputLayer = new DenseLayer(Network.HIDDEN, 1 + Network.WIDTH, 0, random);

    private final float[] inputs = new float[Network.INPUTS];
    private final float[] hidden = new float[Network.HIDDEN];
    private final float[] gates = new float[Network.WIDTH];
    private final float[] priorityErrors = new float[SelfPlay.RULES.cells()];
    private float valueError;
    private DoubleSummaryStatistics valueLoss = new DoubleSummaryStatistics();
    private DoubleSummaryStatistics choiceLoss = new DoubleSummaryStatistics();

    private NetworkFit() {
        for (int unit = 1; unit < Network.HIDDEN; unit++) {
            hiddenLayer.parameters.weights[unit * Network.INPUTS - 1] += FIRST_BIAS;
        }
    }

    public static void main(String[] args) throws IOException {
        List<Sample> training = new ArrayList<>();
        List<Sample> heldOut = new ArrayList<>();
        SearchContext context = new SearchContext();
        for (String game : TrainingGame.read(List.of(args).subList(2, args.length))) {
            List<Sample> samples = Math.floorMod(game.hashCode(), HELD_OUT) == 0 ? heldOut : training;
            TrainingGame.replay(game, context, (patterns, moves, target, candidates, choice) -> {
                patterns.moves().rank(candidates, 0, candidates.length);
                samples.add(new Sample(
                        moves,
                        patterns.board().plies(),
                        patterns.board().evaluate(),
                        (float) target,
                        candidates,
                        choice));
            });
        }
        NetworkFit fit = new NetworkFit();
        fit.train(training, heldOut, Integer.parseInt(args[1]));
        Files.write(Path.of(args[0]), fit.file());
    }

    private byte[] file() {
        float[] first = hiddenLayer.parameters.weights;
        float[] second = outputLayer.parameters.weights;
        ByteBuffer file =
                ByteBuffer.allocate(Window.KINDS * Network.FEATURES + Float.BYTES * (first.length + second.length));
        features.write(file);
        file.asFloatBuffer().put(first).put(second);
        return file.array();
    }

    private void train(List<Sample> training, List<Sample> heldOut, int epochs) {
        heldOut.forEach(this::forward);
        report(training.size() + " positions; without the network");
        for (int epoch = 0; epoch < epochs; epoch++) {
            Collections.shuffle(training, random);
            for (int i = 0; i < training.size(); i++) {
                forward(training.get(i));
                backward();
                if (i % BATCH == BATCH - 1) {
                    double seen = (double) epoch * training.size() + i;
                    double warmth = Math.min(1, seen / BATCH / WARM_UP_BATCHES);
                    float rate = (float) (RATE * warmth * (1 - seen / epochs / training.size()));
                    features.step(rate);
                    hiddenLayer.parameters.step(rate);
                    outputLayer.parameters.step(rate);
                }
            }
            report("epoch " + (epoch + 1));
            heldOut.forEach(this::forward);
            report("  held out");
        }
    }

    private void report(String title) {
        System.err.println(title + ": squared error " + Text.decimal(valueLoss.getAverage(), 5) + ", log loss of moves "
                + Text.decimal(choiceLoss.getAverage(), 4));
        valueLoss = new DoubleSummaryStatistics();
        choiceLoss = new DoubleSummaryStatistics();
    }

    /** Runs the network, and records the errors of its evaluation and its priorities. */
    private void forward(Sample sample) {
        board.forward(sample.moves(), sample.plies(), inputs);
        inputs[Network.INPUTS - 2] = (float) sample.evaluation() / Network.EVALUATION_SCALE;
        inputs[Network.INPUTS - 1] = 1;
        for (int unit = 0; unit < Network.HIDDEN; unit++) {
            hidden[unit] = unit == Network.HIDDEN - 1 ? 1 : Math.max(0, hiddenLayer.output(unit, inputs));
        }
        valueError = 0;
        if (!Float.isNaN(sample.target())) {
            double logit = outputLayer.output(0, hidden) + (double) sample.evaluation() / Weights.SCALE;
            valueError = (float) (1 / (1 + Math.exp(-logit))) - sample.target();
            valueLoss.accept(valueError * valueError);
        }
        for (int gate = 0; gate < Network.WIDTH; gate++) {
            gates[gate] = outputLayer.output(1 + gate, hidden);
        }
        computeMoveErrors(sample);
    }

    /** Computes the move-ordering errors, by a softmax over the candidates' priorities. */
    private void computeMoveErrors(Sample sample) {
        Arrays.fill(priorityErrors, 0);
        board.applyGatesToLines(gates);
        float total = 0;
        for (int ranked : sample.ranked()) {
            int cell = MoveGenerator.cell(ranked);
            float plain = (float) MoveGenerator.priority(ranked) / Weights.SCALE;
            float logit = plain / Network.PRIORITY_DIVISOR + board.priority(cell, gates);
            priorityErrors[cell] = (float) Math.exp(Math.max(-30, Math.min(60, logit)));
            total += priorityErrors[cell];
        }
        if (sample.ranked().length > 0) {
            choiceLoss.accept(-Math.log(priorityErrors[sample.choice()] / total));
        }
        for (int ranked : sample.ranked()) {
            int cell = MoveGenerator.cell(ranked);
            priorityErrors[cell] = CHOICE_WEIGHT * (priorityErrors[cell] / total - (cell == sample.choice() ? 1 : 0));
        }
    }

    private void backward() {
        float[] gateErrors = new float[Network.WIDTH];
        float[] hiddenErrors = new float[Network.HIDDEN];
        float[] inputErrors = new float[Network.INPUTS];
        board.findGateErrors(priorityErrors, gateErrors);
        outputLayer.backpropagate(0, valueError, hidden, hiddenErrors);
        for (int gate = 0; gate < Network.WIDTH; gate++) {
            outputLayer.backpropagate(1 + gate, gateErrors[gate], hidden, hiddenErrors);
        }
        for (int unit = 0; unit < Network.HIDDEN - 1; unit++) {
            hiddenLayer.backpropagate(unit, hidden[unit] > 0 ? hiddenErrors[unit] : 0, inputs, inputErrors);
        }
        board.backward(inputErrors, priorityErrors, gates);
    }
}
