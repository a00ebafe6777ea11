package kxo.ai.pattern;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import kxo.game.Rules;
import kxo.game.board.Lines;

/**
 * Computes the first two stages of the {@link Network} incrementally, as marks are added and removed. The network
 * describes a position by learned numbers, called features. A line sum is the total of one feature along a row, column
 * or diagonal. A new mark changes only the sums of nearby lines. Removing a mark restores the old sums from a stack.
 */
final class Accumulator {
    private static final int GROUPS = Network.GROUPS;
    private static final int CELL_GROUPS = Network.CELL_GROUPS;
    private static final int LINE_GROUPS = Network.LINE_GROUPS;
    private static final int DIRECTIONS = Lines.DIRECTIONS;

    private final long[] features;

    /**
     * For each cell, the {@link Window}s that change when the cell is marked. The high 16 bits of an element are an
     * index into {@link #windows}. The low 16 bits are the result of {@link Window#step} for that cell.
     */
    private final int[][] affectedWindows;

    /** Each cell has one {@link Window} per direction. An element is that window's offset in {@link #features}. */
    private final int[] windows;

    /** Element {@code DIRECTIONS * cell + direction} is where that line's sums start in {@link #sums}. */
    private final int[] lineOffsets;

    /** 1 for each empty cell, and 0 for each marked cell. */
    private final int[] empty;

    /** Element n is the array {@link #sums} for the position after the first n marks. */
    private final List<long[]> frames = new ArrayList<>();

    /** The feature sums of all lines in the current position. This array is the top of {@link #frames}. */
    private long[] sums;

    /** A copy of {@link #sums} in which the negative sums are zero. */
    private final long[] rectified;

    /** The marks in the order in which they were added, each as {@code 2 * cell + side}. */
    private final int[] marked;

    private final int[] windowsOfEmptyCells = new int[2 * Window.REACH * DIRECTIONS + 1];
    private int marks;

    Accumulator(Network network, Rules rules) {
        features = network.features;
        Lines lines = new Lines(rules);
        affectedWindows = new int[rules.cells()][];
        windows = new int[DIRECTIONS * rules.cells()];
        lineOffsets = new int[windows.length];
        empty = new int[rules.cells()];
        Arrays.fill(empty, 1);
        sums = new long[LINE_GROUPS * lines.count()];
        Arrays.fill(sums, Lanes.ZEROS);
        frames.add(sums);
        rectified = new long[sums.length];
        marked = new int[rules.cells()];
        for (int cell = 0; cell < rules.cells(); cell++) {
            findAffectedWindows(cell, lines);
        }
    }

    private void findAffectedWindows(int cell, Lines lines) {
        IntStream.Builder found = IntStream.builder();
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int index = lines.indexInLine(cell, direction);
            int length = lines.length(lines.through(cell, direction));
            windows[DIRECTIONS * cell + direction] = GROUPS * Window.empty(index, length);
            lineOffsets[DIRECTIONS * cell + direction] = LINE_GROUPS * lines.through(cell, direction);
            int lastOffset = Math.min(Window.REACH, length - 1 - index);
            for (int offset = Math.max(-Window.REACH, -index); offset <= lastOffset; offset++) {
                if (offset != 0) {
                    int window = DIRECTIONS * (cell + offset * lines.step(direction)) + direction;
                    found.add(window << Short.SIZE | Window.step(-offset));
                }
            }
        }
        affectedWindows[cell] = found.build().toArray();
    }

    private static int windowOf(int affected) {
        return affected >>> Short.SIZE;
    }

    private static int stepOf(int affected, int side) {
        return (GROUPS * (char) affected) << side;
    }

    int marks() {
        return marks;
    }

    void mark(int side, int cell) {
        marked[marks++] = 2 * cell + side;
        if (marks == frames.size()) {
            frames.add(new long[sums.length]);
        }
        System.arraycopy(sums, 0, frames.get(marks), 0, sums.length);
        sums = frames.get(marks);
        empty[cell] = 0;
        for (int at = DIRECTIONS * cell; at < DIRECTIONS * (cell + 1); at++) {
            for (int group = 0; group < LINE_GROUPS; group++) {
                sums[lineOffsets[at] + group] -=
                        Lanes.relu(cellSum(cell, group)) + features[windows[at] + CELL_GROUPS + group];
            }
        }
        // Collect the changed windows whose centre cell is empty. The loop avoids an "if", which would be slower.
        int count = 0;
        for (int affected : affectedWindows[cell]) {
            windows[windowOf(affected)] += stepOf(affected, side);
            windowsOfEmptyCells[count] = affected;
            count += empty[windowOf(affected) / DIRECTIONS];
        }
        for (int i = 0; i < count; i++) {
            updateLines(windowOf(windowsOfEmptyCells[i]), stepOf(windowsOfEmptyCells[i], side));
        }
    }

    /** Updates the sums of the four lines through the window's centre cell, after a new mark in the window. */
    private void updateLines(int window, int step) {
        int after = windows[window];
        int before = after - step;
        // window is 4 * cell + direction, so XOR with 1, 2 and 3 gives the same cell's other three directions.
        int secondWindow = windows[window ^ 1];
        int thirdWindow = windows[window ^ 2];
        int fourthWindow = windows[window ^ 3];
        int own = lineOffsets[window];
        int second = lineOffsets[window ^ 1];
        int third = lineOffsets[window ^ 2];
        int fourth = lineOffsets[window ^ 3];
        for (int group = 0; group < LINE_GROUPS; group++) {
            long rest = Lanes.ZEROS
                    + features[secondWindow + group]
                    + features[thirdWindow + group]
                    + features[fourthWindow + group];
            long delta = Lanes.relu(rest + features[after + group]) - Lanes.relu(rest + features[before + group]);
            sums[own + group] += delta + features[after + CELL_GROUPS + group] - features[before + CELL_GROUPS + group];
            sums[second + group] += delta;
            sums[third + group] += delta;
            sums[fourth + group] += delta;
        }
    }

    void unmark() {
        int cell = marked[--marks] / 2;
        int side = marked[marks] % 2;
        for (int affected : affectedWindows[cell]) {
            windows[windowOf(affected)] -= stepOf(affected, side);
        }
        empty[cell] = 1;
        sums = frames.get(marks);
    }

    private long cellSum(int cell, int group) {
        int at = DIRECTIONS * cell;
        return Lanes.ZEROS
                + features[windows[at] + group]
                + features[windows[at + 1] + group]
                + features[windows[at + 2] + group]
                + features[windows[at + 3] + group];
    }

    /** Copies the line sums, with negative sums set to zero (a ReLU), for {@link #total} and {@link #gatedSum}. */
    void rectifyLines() {
        // This loop is kept simple so that the JIT compiler vectorises it.
        for (int i = 0; i < rectified.length; i++) {
            rectified[i] = Lanes.relu(sums[i]);
        }
    }

    /** Adds up one group of four features over all lines. The four totals are packed in one long; see {@link Lanes}. */
    long total(int group) {
        long total = 0;
        for (int at = group; at < rectified.length; at += LINE_GROUPS) {
            total += rectified[at];
        }
        return total;
    }

    /** Multiplies each feature of an empty cell and of its four lines by a weight (a gate), and returns the sum. */
    int gatedSum(int cell, long[] evenGates, long[] oddGates) {
        int sum = 0;
        for (int group = 0; group < CELL_GROUPS; group++) {
            sum += Lanes.dot(Lanes.relu(cellSum(cell, group)), evenGates[group], oddGates[group]);
        }
        int at = DIRECTIONS * cell;
        for (int group = 0; group < LINE_GROUPS; group++) {
            long lines = rectified[lineOffsets[at] + group]
                    + rectified[lineOffsets[at + 1] + group]
                    + rectified[lineOffsets[at + 2] + group]
                    + rectified[lineOffsets[at + 3] + group];
            sum += Lanes.dot(lines, evenGates[CELL_GROUPS + group], oddGates[CELL_GROUPS + group]);
        }
        return sum;
    }
}
