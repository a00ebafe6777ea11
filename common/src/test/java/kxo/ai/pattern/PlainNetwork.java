package kxo.ai.pattern;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.Position;
import kxo.game.board.Lines;

/** Computes the {@link Network}'s output from scratch, in floating point, to check the fixed-point version. */
final class PlainNetwork {
    private final byte[] file = Text.resourceBytes("/kxo/ai/pattern/network.bin");
    private final Position position;
    private final Lines lines;

    /** The feature sums of each cell, indexed by cell and then by {@link Network#featureIndex}. */
    private final double[][] ofCell;

    private final double[][] ofLine;
    private final double correction;
    private final double[] gates;

    PlainNetwork(Position position, int plainEvaluation) {
        this.position = position;
        lines = new Lines(position.rules());
        ofCell = new double[position.rules().cells()][2 * Network.CELL_FEATURES];
        ofLine = new double[lines.count()][2 * Network.LINE_FEATURES];
        for (Cell cell : position.legalMoves()) {
            add(position.rules().index(cell));
        }
        double[] inputs = new double[Network.INPUTS];
        for (double[] line : ofLine) {
            for (int i = 0; i < line.length; i++) {
                line[i] = Math.max(0, line[i]);
                inputs[i] += line[i] / Network.POOL;
            }
        }
        inputs[Network.INPUTS - 2] = (double) plainEvaluation / Network.EVALUATION_SCALE;
        inputs[Network.INPUTS - 1] = 1;

        FloatBuffer weights =
                ByteBuffer.wrap(file).position(Window.KINDS * Network.FEATURES).asFloatBuffer();
        double[] hidden = new double[Network.HIDDEN];
        for (int unit = 0; unit < Network.HIDDEN; unit++) {
            hidden[unit] = unit == Network.HIDDEN - 1 ? 1 : Math.max(0, output(weights, inputs));
        }
        correction = output(weights, hidden);
        gates = new double[Network.WIDTH];
        for (int gate = 0; gate < Network.WIDTH; gate++) {
            gates[gate] = output(weights, hidden);
        }
    }

    private static double output(FloatBuffer weights, double[] inputs) {
        double sum = 0;
        for (double input : inputs) {
            sum += weights.get() * input;
        }
        return sum;
    }

    private void add(int cell) {
        double[][] windows = new double[Lines.DIRECTIONS][];
        for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
            windows[direction] = features(window(cell, direction));
        }
        for (int i = 0; i < ofCell[cell].length; i++) {
            ofCell[cell][i] = Math.max(0, windows[0][i] + windows[1][i] + windows[2][i] + windows[3][i]);
        }
        for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
            double[] line = ofLine[lines.through(cell, direction)];
            for (int i = 0; i < line.length; i++) {
                line[i] += ofCell[cell][i] + windows[direction][ofCell[cell].length + i];
            }
        }
    }

    private int window(int cell, int direction) {
        int place = lines.indexInLine(cell, direction);
        int length = lines.length(lines.through(cell, direction));
        int window = Window.empty(place, length);
        for (int offset = -Window.REACH; offset <= Window.REACH; offset++) {
            if (offset != 0 && place + offset >= 0 && place + offset < length) {
                Cell neighbour = position.rules().cell(cell + offset * lines.step(direction));
                int digit = position.at(neighbour)
                        .map(mark -> mark == position.turn() ? 1 : 2)
                        .orElse(0);
                window += digit * Window.step(offset);
            }
        }
        return window;
    }

    private double[] features(int window) {
        double[] features = new double[Network.WIDTH];
        for (int side = 0; side < 2; side++) {
            int kind = Window.kind(side == 0 ? window : Window.swapped(window));
            for (int i = 0; i < Network.FEATURES; i++) {
                features[Network.featureIndex(side, i)] = (double) file[kind * Network.FEATURES + i] / Network.ONE;
            }
        }
        return features;
    }

    /** Returns the correction to the base evaluation. */
    double correction() {
        return Weights.SCALE * correction;
    }

    /** Returns the amount that is added to the scaled base priority of an empty cell. */
    double priority(int cell) {
        double sum = 0;
        for (int i = 0; i < ofCell[cell].length; i++) {
            sum += gates[i] * ofCell[cell][i];
        }
        for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
            double[] line = ofLine[lines.through(cell, direction)];
            for (int i = 0; i < line.length; i++) {
                sum += gates[ofCell[cell].length + i] * line[i];
            }
        }
        return Weights.SCALE * sum;
    }
}
