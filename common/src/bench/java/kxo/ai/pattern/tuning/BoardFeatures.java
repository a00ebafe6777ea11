package kxo.ai.pattern.tuning;

import java.util.Arrays;
import kxo.ai.pattern.Network;
import kxo.ai.pattern.Window;
import kxo.game.board.Lines;

/** The first two stages of the {@link Network} during training: the features of one position's cells and lines. */
final class BoardFeatures {
    private static final int CELLS = SelfPlay.RULES.cells();
    private static final int CELL_WIDTH = 2 * Network.CELL_FEATURES;
    private static final int LINE_WIDTH = 2 * Network.LINE_FEATURES;

    private final WindowFeatures features;
    private final Lines lines = new Lines(SelfPlay.RULES);
    private final int[] windows = new int[Lines.DIRECTIONS * CELLS];

    /** For each cell, true if the cell is occupied or far from all marks. */
    private final boolean[] idle = new boolean[CELLS];

    private final float[][] ofCell = new float[CELLS][CELL_WIDTH];
    private final float[][] ofLine = new float[lines.count()][LINE_WIDTH];
    private final float[][] lineErrors = new float[lines.count()][LINE_WIDTH];
    private final float[] errors = new float[CELL_WIDTH];

    /**
     * For each line, the dot product of its features and the gates. The next array holds each line's error in the
     * priorities.
     */
    private final float[] linePriorities = new float[lines.count()];

    private final float[] linePriorityErrors = new float[lines.count()];

    BoardFeatures(WindowFeatures features) {
        this.features = features;
    }

    /**
     * Computes the features of the position after {@code plies} moves, with the side to move as side 0, and writes the
     * line totals into {@code inputs}.
     */
    void forward(int[] moves, int plies, float[] inputs) {
        findWindows(moves, plies);
        for (float[] sums : ofLine) {
            Arrays.fill(sums, 0);
        }
        for (int cell = 0; cell < CELLS; cell++) {
            int at = Lines.DIRECTIONS * cell;
            idle[cell] |= features.blank[windows[at]]
                    && features.blank[windows[at + 1]]
                    && features.blank[windows[at + 2]]
                    && features.blank[windows[at + 3]];
            if (!idle[cell]) {
                activate(cell);
            }
        }
        Arrays.fill(inputs, 0);
        for (float[] sums : ofLine) {
            for (int i = 0; i < LINE_WIDTH; i++) {
                sums[i] = rectified(sums[i]);
                inputs[i] += sums[i] / Network.POOL;
            }
        }
    }

    private void findWindows(int[] moves, int plies) {
        Arrays.fill(idle, false);
        for (int at = 0; at < windows.length; at++) {
            int cell = at / Lines.DIRECTIONS;
            int direction = at % Lines.DIRECTIONS;
            windows[at] =
                    Window.empty(lines.indexInLine(cell, direction), lines.length(lines.through(cell, direction)));
        }
        for (int ply = 0; ply < plies; ply++) {
            int cell = moves[ply];
            idle[cell] = true;
            for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
                int place = lines.indexInLine(cell, direction);
                int last = Math.min(Window.REACH, lines.length(lines.through(cell, direction)) - 1 - place);
                for (int offset = Math.max(-Window.REACH, -place); offset <= last; offset++) {
                    windows[Lines.DIRECTIONS * (cell + offset * lines.step(direction)) + direction] +=
                            offset == 0 ? 0 : Window.step(-offset) << ((plies - ply) % 2);
                }
            }
        }
    }

    private void activate(int cell) {
        int at = Lines.DIRECTIONS * cell;
        float[] row = features.values[windows[at]];
        float[] column = features.values[windows[at + 1]];
        float[] falling = features.values[windows[at + 2]];
        float[] rising = features.values[windows[at + 3]];
        float[] sums = ofCell[cell];
        for (int i = 0; i < CELL_WIDTH; i++) {
            sums[i] = rectified(row[i] + column[i] + falling[i] + rising[i]);
        }
        for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
            float[] line = ofLine[lines.through(cell, direction)];
            float[] window = features.values[windows[at + direction]];
            for (int i = 0; i < LINE_WIDTH; i++) {
                line[i] += sums[i] + window[CELL_WIDTH + i];
            }
        }
    }

    /** Returns max(0, sum), the ReLU, without a branch. */
    private static float rectified(float sum) {
        return (sum + Math.abs(sum)) / 2;
    }

    /**
     * Returns the ReLU's derivative, 0 or 1, from its result. No branch is needed, because a positive result is at
     * least one quantisation step.
     */
    private static float reluDerivative(float result) {
        return 1 - rectified(1 - result * Network.ONE);
    }

    /** Applies the gates to each line's features. Call this method before {@link #priority}. */
    void applyGatesToLines(float[] gates) {
        for (int line = 0; line < ofLine.length; line++) {
            linePriorities[line] = 0;
            for (int i = 0; i < LINE_WIDTH; i++) {
                linePriorities[line] += gates[CELL_WIDTH + i] * ofLine[line][i];
            }
        }
    }

    float priority(int cell, float[] gates) {
        float sum = 0;
        for (int i = 0; i < CELL_WIDTH && !idle[cell]; i++) {
            sum += gates[i] * ofCell[cell][i];
        }
        for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
            sum += linePriorities[lines.through(cell, direction)];
        }
        return sum;
    }

    /** Backpropagates the errors of the cells' priorities to the gates. */
    void findGateErrors(float[] priorityErrors, float[] gateErrors) {
        Arrays.fill(gateErrors, 0);
        Arrays.fill(linePriorityErrors, 0);
        for (int cell = 0; cell < CELLS; cell++) {
            float error = priorityErrors[cell];
            for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
                linePriorityErrors[lines.through(cell, direction)] += error;
            }
            if (error != 0 && !idle[cell]) {
                for (int i = 0; i < CELL_WIDTH; i++) {
                    gateErrors[i] += error * ofCell[cell][i];
                }
            }
        }
        for (int line = 0; line < ofLine.length; line++) {
            for (int i = 0; i < LINE_WIDTH; i++) {
                gateErrors[CELL_WIDTH + i] += linePriorityErrors[line] * ofLine[line][i];
            }
        }
    }

    /**
     * Backpropagates the errors of the inputs and the priorities to the windows. Call {@link #findGateErrors} first.
     */
    void backward(float[] inputErrors, float[] priorityErrors, float[] gates) {
        for (int line = 0; line < ofLine.length; line++) {
            for (int i = 0; i < LINE_WIDTH; i++) {
                lineErrors[line][i] = reluDerivative(ofLine[line][i])
                        * (inputErrors[i] / Network.POOL + linePriorityErrors[line] * gates[CELL_WIDTH + i]);
            }
        }
        for (int cell = 0; cell < CELLS; cell++) {
            if (!idle[cell]) {
                passBack(cell, priorityErrors[cell], gates);
            }
        }
    }

    private void passBack(int cell, float priorityError, float[] gates) {
        for (int i = 0; i < CELL_WIDTH; i++) {
            errors[i] = priorityError * gates[i];
        }
        for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
            float[] line = lineErrors[lines.through(cell, direction)];
            float[] slopes = features.gradients[windows[Lines.DIRECTIONS * cell + direction]];
            for (int i = 0; i < LINE_WIDTH; i++) {
                errors[i] += line[i];
                slopes[CELL_WIDTH + i] += line[i];
            }
        }
        for (int i = 0; i < CELL_WIDTH; i++) {
            errors[i] *= reluDerivative(ofCell[cell][i]);
        }
        for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
            float[] slopes = features.gradients[windows[Lines.DIRECTIONS * cell + direction]];
            for (int i = 0; i < CELL_WIDTH; i++) {
                slopes[i] += errors[i];
            }
        }
    }
}
