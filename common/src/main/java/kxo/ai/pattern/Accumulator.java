package kxo.ai.pattern;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import kxo.game.Rules;
import kxo.game.board.Lines;

/**
 * The first two stages of a {@link Network} for one board, updated move by move. A new mark affects at most 32 cells.
 * It changes one {@link Window} of each, and so the sums of that cell's four lines. The old sums are kept, for when the
 * mark is taken back.
 */
final class Accumulator {
    private static final int GROUPS = Network.GROUPS;
    private static final int CELL_GROUPS = Network.CELL_GROUPS;
    private static final int LINE_GROUPS = Network.LINE_GROUPS;
    private static final int DIRECTIONS = Lines.DIRECTIONS;

    private final long[] features;

    /**
     * By cell: its watchers, the windows that contain it. A watcher packs an index into {@link #windows} with what a
     * mark adds there.
     */
    private final int[][] watchers;

    /** By cell and direction: where the window's features start. */
    private final int[] windows;

    /** By cell and direction: where the line's sums start in a frame. */
    private final int[] linesAt;

    /** By cell: 1 if it is empty. */
    private final int[] vacant;

    /** The sums of every line, for each number of marks so far. */
    private final List<long[]> frames = new ArrayList<>();

    /** The frame for the present marks. */
    private long[] sums;

    /** A copy of {@link #sums} in which the negative sums are zero. */
    private final long[] rectified;

    /** By the number of marks before it: a mark's cell and side. */
    private final int[] marked;

    private final int[] vacantWatchers = new int[2 * Window.REACH * DIRECTIONS + 1];
    private int marks;

    Accumulator(Network network, Rules rules) {
        features = network.features;
        Lines lines = new Lines(rules);
        watchers = new int[rules.cells()][];
        windows = new int[DIRECTIONS * rules.cells()];
        linesAt = new int[windows.length];
        vacant = new int[rules.cells()];
        Arrays.fill(vacant, 1);
        sums = new long[LINE_GROUPS * lines.count()];
        Arrays.fill(sums, Lanes.ZEROS);
        frames.add(sums);
        rectified = new long[sums.length];
        marked = new int[rules.cells()];
        for (int cell = 0; cell < rules.cells(); cell++) {
            findWatchers(cell, lines);
        }
    }

    private void findWatchers(int cell, Lines lines) {
        IntStream.Builder found = IntStream.builder();
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int place = lines.place(cell, direction);
            int length = lines.length(lines.through(cell, direction));
            windows[DIRECTIONS * cell + direction] = GROUPS * Window.empty(place, length);
            linesAt[DIRECTIONS * cell + direction] = LINE_GROUPS * lines.through(cell, direction);
            for (int offset = Math.max(-Window.REACH, -place);
                    offset <= Math.min(Window.REACH, length - 1 - place);
                    offset++) {
                if (offset != 0) {
                    int window = DIRECTIONS * (cell + offset * lines.step(direction)) + direction;
                    found.add(window << Short.SIZE | Window.step(-offset));
                }
            }
        }
        watchers[cell] = found.build().toArray();
    }

    private static int windowOf(int watcher) {
        return watcher >>> Short.SIZE;
    }

    private static int stepOf(int watcher, int who) {
        return (GROUPS * (char) watcher) << who;
    }

    int marks() {
        return marks;
    }

    void mark(int who, int cell) {
        marked[marks++] = 2 * cell + who;
        if (marks == frames.size()) {
            frames.add(new long[sums.length]);
        }
        System.arraycopy(sums, 0, frames.get(marks), 0, sums.length);
        sums = frames.get(marks);
        vacant[cell] = 0;
        for (int at = DIRECTIONS * cell; at < DIRECTIONS * (cell + 1); at++) {
            for (int group = 0; group < LINE_GROUPS; group++) {
                sums[linesAt[at] + group] -=
                        Lanes.positive(cellSum(cell, group)) + features[windows[at] + CELL_GROUPS + group];
            }
        }
        // Listed without a branch, which could not be predicted.
        int count = 0;
        for (int watcher : watchers[cell]) {
            windows[windowOf(watcher)] += stepOf(watcher, who);
            vacantWatchers[count] = watcher;
            count += vacant[windowOf(watcher) / DIRECTIONS];
        }
        for (int i = 0; i < count; i++) {
            passOn(windowOf(vacantWatchers[i]), stepOf(vacantWatchers[i], who));
        }
    }

    /** Updates the four lines of an empty cell, one of whose windows has just changed by {@code step}. */
    private void passOn(int window, int step) {
        int after = windows[window];
        int before = after - step;
        // Flipping the low bits of an index gives the cell's other directions.
        int secondWindow = windows[window ^ 1];
        int thirdWindow = windows[window ^ 2];
        int fourthWindow = windows[window ^ 3];
        int own = linesAt[window];
        int second = linesAt[window ^ 1];
        int third = linesAt[window ^ 2];
        int fourth = linesAt[window ^ 3];
        for (int group = 0; group < LINE_GROUPS; group++) {
            long rest = Lanes.ZEROS
                    + features[secondWindow + group]
                    + features[thirdWindow + group]
                    + features[fourthWindow + group];
            long gain =
                    Lanes.positive(rest + features[after + group]) - Lanes.positive(rest + features[before + group]);
            sums[own + group] += gain + features[after + CELL_GROUPS + group] - features[before + CELL_GROUPS + group];
            sums[second + group] += gain;
            sums[third + group] += gain;
            sums[fourth + group] += gain;
        }
    }

    /** Takes back the last mark. */
    void unmark() {
        int cell = marked[--marks] / 2;
        int who = marked[marks] % 2;
        for (int watcher : watchers[cell]) {
            windows[windowOf(watcher)] -= stepOf(watcher, who);
        }
        vacant[cell] = 1;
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

    /** Readies {@link #total} and {@link #weigh}. The loop is simple enough for the JIT compiler to vectorise. */
    void rectifyLines() {
        for (int i = 0; i < rectified.length; i++) {
            rectified[i] = Lanes.positive(sums[i]);
        }
    }

    /** A group of line features, summed over the board. */
    long total(int group) {
        long total = 0;
        for (int at = group; at < rectified.length; at += LINE_GROUPS) {
            total += rectified[at];
        }
        return total;
    }

    /** The features of an empty cell and of its lines, each times its gate. The gates are by group. */
    int weigh(int cell, long[] evenGates, long[] oddGates) {
        int sum = 0;
        for (int group = 0; group < CELL_GROUPS; group++) {
            sum += Lanes.dot(Lanes.positive(cellSum(cell, group)), evenGates[group], oddGates[group]);
        }
        int at = DIRECTIONS * cell;
        for (int group = 0; group < LINE_GROUPS; group++) {
            long lines = rectified[linesAt[at] + group]
                    + rectified[linesAt[at + 1] + group]
                    + rectified[linesAt[at + 2] + group]
                    + rectified[linesAt[at + 3] + group];
            sum += Lanes.dot(lines, evenGates[CELL_GROUPS + group], oddGates[CELL_GROUPS + group]);
        }
        return sum;
    }
}
