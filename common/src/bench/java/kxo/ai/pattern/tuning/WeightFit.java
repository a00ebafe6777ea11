package kxo.ai.pattern.tuning;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import kxo.ai.SearchContext;
import kxo.ai.pattern.PatternBoard;
import kxo.ai.pattern.PatternContext;
import kxo.ai.pattern.Proximity;
import kxo.ai.pattern.ShapeCode;
import kxo.ai.pattern.Weights;
import kxo.base.Text;
import kxo.game.board.Lines;
import kxo.game.board.Shape;

/**
 * Fits the weights to games from {@link SelfPlay} and prints a new {@code weights.txt}. The evaluation is a logistic
 * regression on the searches' later estimates, and the move ordering a softmax regression on the moves that they chose.
 *
 * <p>Arguments: the files of games.
 */
public final class WeightFit {
    private static final int EPOCHS = 4;

    private static final int PAIRS_PER_CELL = 6;
    private static final int MOVE_FEATURES = 2 * PAIRS_PER_CELL + 2;

    private final double[] weights = new double[Weights.COUNT];
    private final double[] gradient = new double[Weights.COUNT];
    private final double[] squares = new double[Weights.COUNT];
    private final Proximity nearness = new Proximity(SelfPlay.RULES);
    private final int[] cells = new int[SelfPlay.RULES.cells() + 1];
    private final int[] features = new int[MOVE_FEATURES * cells.length];
    private final SearchContext context = new SearchContext();
    private double valueError;
    private double moveError;
    private long values;
    private long choices;

    private WeightFit() {
        Arrays.setAll(weights, Weights.fitted()::get);
    }

    public static void main(String[] args) throws IOException {
        List<String> games = TrainingGame.read(List.of(args));
        WeightFit fit = new WeightFit();
        for (int epoch = 0; epoch < EPOCHS; epoch++) {
            Collections.shuffle(games, new Random(epoch));
            for (int i = 0; i < games.size(); i++) {
                TrainingGame.replay(games.get(i), fit.context, fit::accept);
                if (i % 4 == 3) {
                    fit.descend(6.0 / (1 + epoch));
                }
            }
            fit.report();
        }
        fit.print();
    }

    private void accept(PatternContext patterns, int[] moves, double target, int[] candidates, int choice) {
        if (!Double.isNaN(target)) {
            learnValue(patterns.board(), target);
        }
        if (candidates.length > 0) {
            learnChoice(patterns.board(), candidates, choice);
        }
    }

    private void learnValue(PatternBoard board, double target) {
        int end = 0;
        for (int i = board.listEmpties(cells, 0) - 1; i >= 0; i--) {
            end = addPairs(Weights.MOVER, board.code(board.side(), cells[i]), end);
            end = addPairs(Weights.OPPONENT, board.code(board.side() ^ 1, cells[i]), end);
        }
        double sum = weights[Weights.TEMPO];
        for (int i = 0; i < end; i++) {
            sum += slope(features[i]) * weights[features[i]];
        }
        double error = 1 / (1 + Math.exp(-sum / Weights.SCALE)) - target;
        gradient[Weights.TEMPO] += error;
        for (int i = 0; i < end; i++) {
            gradient[features[i]] += error * slope(features[i]);
        }
        valueError += error * error;
        values++;
    }

    /**
     * Returns how much a feature counts in the evaluation. Cells whose best shape is a single mark are everywhere, and
     * count 0.
     */
    private static double slope(int feature) {
        boolean idle = feature % Weights.PAIRS <= Weights.pairIndex(Shape.ONE, Shape.ONE);
        return idle ? 0 : (feature < Weights.OPPONENT ? 1.0 : -1.0) / Weights.PRECISION;
    }

    private void learnChoice(PatternBoard board, int[] candidates, int chosen) {
        int count = candidates.length;
        double[] odds = new double[count];
        for (int i = 0, end = 0; i < count; i++) {
            end = addPairs(Weights.ATTACK, board.code(board.side(), candidates[i]), end);
            end = addPairs(Weights.DEFENCE, board.code(board.side() ^ 1, candidates[i]), end);
            features[end++] = Weights.NEAR_OWN + nearness.kind(candidates[i], board.recentMove(2));
            features[end++] = Weights.NEAR_OTHER + nearness.kind(candidates[i], board.recentMove(1));
            double priority = 0;
            for (int k = end - MOVE_FEATURES; k < end; k++) {
                priority += weights[features[k]];
            }
            odds[i] = Math.exp(priority / Weights.SCALE);
        }
        double total = Arrays.stream(odds).sum();
        for (int i = 0; i < count; i++) {
            double error = odds[i] / total - (candidates[i] == chosen ? 1 : 0);
            for (int k = 0; k < MOVE_FEATURES; k++) {
                gradient[features[MOVE_FEATURES * i + k]] += error;
            }
            moveError -= candidates[i] == chosen ? Math.log(odds[i] / total) : 0;
        }
        choices++;
    }

    private int addPairs(int group, int code, int start) {
        int end = start;
        for (int second = 1; second < Lines.DIRECTIONS; second++) {
            for (int first = 0; first < second; first++) {
                features[end++] =
                        group + Weights.pairIndex(ShapeCode.shape(code, first), ShapeCode.shape(code, second));
            }
        }
        return end;
    }

    /**
     * Takes one step of AdaGrad, which trains the weights of rare shapes as quickly as the weights of common shapes.
     */
    private void descend(double rate) {
        for (int i = 0; i < weights.length; i++) {
            squares[i] += gradient[i] * gradient[i];
            weights[i] -= rate * gradient[i] / Math.sqrt(squares[i] + 0.01);
            gradient[i] = 0;
        }
    }

    private void report() {
        System.err.println(values + " positions, squared error " + Text.decimal(valueError / values, 5) + "; " + choices
                + " moves, log loss " + Text.decimal(moveError / choices, 4));
        valueError = 0;
        moveError = 0;
        values = 0;
        choices = 0;
    }

    private void print() {
        System.out.println(
                "# Fitted to self-play by WeightFit. In a triangle, row and column are the numbers of two shapes.");
        triangle("Evaluation: a cell's worth to the side to move", Weights.MOVER);
        triangle("Evaluation: a cell's worth to the other side", Weights.OPPONENT);
        row("\n# Evaluation: having the move\n", Weights.TEMPO, 1);
        triangle("Move ordering: the shapes that a move makes", Weights.ATTACK);
        triangle("Move ordering: the shapes that it denies the opponent", Weights.DEFENCE);
        row("\n# Move ordering: nearness to one's own last move\n", Weights.NEAR_OWN, Proximity.KINDS);
        row("\n# Move ordering: nearness to the opponent's last move\n", Weights.NEAR_OTHER, Proximity.KINDS);
    }

    private void triangle(String title, int group) {
        for (int shape = 0; shape < Shape.COUNT; shape++) {
            row(shape == 0 ? "\n# " + title + "\n" : "", group + Weights.pairIndex(shape, 0), shape + 1);
        }
    }

    private void row(String title, int start, int count) {
        StringBuilder text = new StringBuilder(title);
        for (int i = start; i < start + count; i++) {
            text.append(Text.padLeft(Long.toString(Math.round(weights[i])), 6));
        }
        System.out.println(text);
    }
}
