package kxo.ai.pattern;

import java.util.Arrays;
import java.util.stream.IntStream;
import kxo.game.Rules;
import kxo.game.board.Lines;

/**
 * The first layer of a {@link Network} for one board, updated move by move. A new mark changes at most 32 cells, and
 * one {@link Window} of each. The new sums of those cells are pushed on a stack, so taking the mark back copies
 * nothing.
 */
final class Accumulator {
    private static final int GROUPS = Network.GROUPS;
    private static final int NEIGHBOURS = 2 * Window.REACH * Lines.DIRECTIONS;

    /** A long holds four 16-bit lanes. Each lane is stored with this offset, so that its top bit gives its sign. */
    private static final long ZEROS = 0x8000_8000_8000_8000L;

    private static final long EACH_LANE = 0x0001_0001_0001_0001L;
    private static final int LANE = 0xFFFF;
    private static final int GATE_BITS = 6;

    private final Network network;

    /**
     * By cell: its watchers, the windows that contain it. A watcher packs an index into {@link #windows} with what a
     * mark adds there.
     */
    private final int[][] watchers;

    /** By cell and direction. */
    private final int[] windows;

    /** By cell: 1 if it is empty. */
    private final int[] vacant;

    /** By cell: where its sums are in {@link #sums}. The first entry there is that of every cell on an empty board. */
    private final int[] sumsAt;

    private final long[] sums;

    /** By entry of {@link #sums}: the one that it replaced, and the watcher that saw a mark. */
    private final int[] replaced;

    private final int[] causes;

    /** By the number of marks: what is positive in the sums of all empty cells, side 0's features and then side 1's. */
    private final int[] totals;

    /** By the number of marks before it: a mark's cell and side, and its first entry. */
    private final int[] marked;

    private final int[] firstEntries;
    private final long[] change = new long[GROUPS];
    private final float[] inputs = new float[Network.INPUTS];
    private final float[] hidden = new float[Network.HIDDEN];
    private final int[] gates = new int[GROUPS];
    private int marks;
    private int entries = 1;

    Accumulator(Network network, Rules rules, Lines lines) {
        this.network = network;
        int cells = rules.cells();
        watchers = new int[cells][];

        windows = new int[Lines.DIRECTIONS * cells];
        vacant = new int[cells];
        Arrays.fill(vacant, 1);
        sumsAt = new int[cells];
        replaced = new int[1 + NEIGHBOURS * cells];
        causes = new int[replaced.length + 1];
        firstEntries = new int[cells];
        sums = new long[GROUPS * replaced.length];
        totals = new int[2 * Network.FEATURES * (cells + 1)];
        marked = new int[cells];
        Arrays.fill(sums, 0, GROUPS, ZEROS);
        for (int cell = 0; cell < cells; cell++) {
            findWatchers(cell, lines);
        }
    }

    private void findWatchers(int cell, Lines lines) {
        IntStream.Builder found = IntStream.builder();

        for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
            int place = lines.place(cell, direction);
            int length = lines.length(lines.through(cell, direction));
            windows[Lines.DIRECTIONS * cell + direction] = Window.empty(place, length);
            for (int offset = Math.max(-Window.REACH, -place);
                    offset <= Math.min(Window.REACH, length - 1 - place);
                    offset++) {
                if (offset != 0) {
                    int window = Lines.DIRECTIONS * (cell + offset * lines.step(direction)) + direction;
                    found.add(window << Short.SIZE | Window.step(-offset));
                }
            }
        }
        watchers[cell] = found.build().toArray();
    }

    int marks() {
        return marks;
    }

    void mark(int who, int cell) {
        long[] features = network.features;
        for (int group = 0; group < GROUPS; group++) {
            change[group] = ZEROS - positive(sums[sumsAt[cell] + group]);
        }
        vacant[cell] = 0;
        int first = entries;
        int end = first;
        // Listed without a branch, which could not be predicted.
        for (int watcher : watchers[cell]) {
            causes[end] = watcher;
            end += vacant[centreOf(watcher)];
        }
        for (int entry = first; entry < end; entry++) {
            int watcher = causes[entry];
            int before = GROUPS * windows[watcher >>> Short.SIZE];
            int after = GROUPS * (windows[watcher >>> Short.SIZE] += (watcher & LANE) << who);
            int from = sumsAt[centreOf(watcher)];
            int to = GROUPS * entry;
            replaced[entry] = from;
            sumsAt[centreOf(watcher)] = to;
            for (int group = 0; group < GROUPS; group++) {
                long was = sums[from + group];
                long is = was + features[after + group] - features[before + group];
                sums[to + group] = is;
                change[group] += positive(is) - positive(was);
            }
        }
        firstEntries[marks] = first;
        entries = end;
        int last = 2 * Network.FEATURES * marks;
        for (int i = 0; i < 2 * Network.FEATURES; i++) {
            int lane = (int) (change[i / Network.LANES] >>> (Short.SIZE * (i % Network.LANES))) & LANE;
            totals[last + 2 * Network.FEATURES + i] = totals[last + i] + lane + Short.MIN_VALUE;
        }
        marked[marks++] = 2 * cell + who;
    }

    /** Takes back the last mark. */
    void unmark() {
        int cell = marked[--marks] / 2;
        int who = marked[marks] % 2;
        for (int entry = firstEntries[marks]; entry < entries; entry++) {
            windows[causes[entry] >>> Short.SIZE] -= (causes[entry] & LANE) << who;
            sumsAt[centreOf(causes[entry])] = replaced[entry];
        }
        entries = firstEntries[marks];
        vacant[cell] = 1;
    }

    private static int centreOf(int watcher) {
        return (watcher >>> Short.SIZE) / Lines.DIRECTIONS;
    }

    /** The rectifier, on four lanes at once. */
    private static long positive(long lanes) {
        long signs = lanes & ZEROS;
        return lanes & (signs - (signs >>> (Short.SIZE - 1)));
    }

    /** What to add to the plain evaluation for the side to move. */
    int correction(int side, int evaluation) {
        int first = 2 * Network.FEATURES * marks;
        for (int i = 0; i < 2 * Network.FEATURES; i++) {
            inputs[i ^ (side * Network.FEATURES)] = totals[first + i] * (1f / Network.ONE / Network.POOL);
        }
        inputs[Network.INPUTS - 2] = (float) evaluation / Network.EVALUATION_SCALE;
        inputs[Network.INPUTS - 1] = 1;
        network.fillHidden(inputs, hidden);
        return (int) (Weights.SCALE * network.output(0, hidden));
    }

    /** Readies {@link #priority} for the position of the last {@link #correction}. */
    void computeGates(int side) {
        for (int group = 0; group < GROUPS; group++) {
            gates[group ^ (side * GROUPS / 2)] =
                    (int) (network.output(1 + group, hidden) * (Weights.SCALE << GATE_BITS) / Network.ONE);
        }
    }

    /** What to add to the plain priority of a move. */
    int priority(int cell) {
        int at = sumsAt[cell];
        int sum = 0;
        for (int group = 0; group < GROUPS; group++) {
            // The product has the sum of all lanes in its top one.
            sum += gates[group] * (int) ((positive(sums[at + group]) * EACH_LANE) >>> (Long.SIZE - Short.SIZE));
        }
        return sum >> GATE_BITS;
    }
}
