package kxo.ai.pattern;

/**
 * Encodes the input patterns of the {@link Network} as numbers. A window is the four cells before and the four cells
 * after a centre cell along one line, which are all the cells that a five through the centre can use.
 *
 * <p>Each half of a window is a base-3 number with one digit for each cell, and the cell nearest the centre is the
 * lowest digit. Near the board's edge a half has fewer than four cells, and each length has its own range of numbers.
 */
public final class Window {
    public static final int GOAL = 5;
    public static final int REACH = GOAL - 1;

    private static final int[] POWERS = {1, 3, 9, 27};

    /** Element n is the code of a half window that has n cells, all empty. The last element is the number of codes. */
    private static final int[] EMPTY = {0, 1, 4, 13, 40, 121};

    public static final int HALVES = EMPTY[REACH + 1];
    public static final int COUNT = HALVES * HALVES;

    /** The number of distinct windows when a window and its mirror image count as the same kind. */
    public static final int KINDS = HALVES * (HALVES + 1) / 2;

    private Window() {}

    /** Encodes a window that has no marks and whose centre is at {@code index} in a line of {@code length} cells. */
    public static int empty(int index, int length) {
        return EMPTY[Math.min(REACH, index)] * HALVES + EMPTY[Math.min(REACH, length - 1 - index)];
    }

    /** Returns the change in a window's code when side 0 marks the cell at {@code offset}. Double it for side 1. */
    public static int step(int offset) {
        return POWERS[Math.abs(offset) - 1] * (offset < 0 ? HALVES : 1);
    }

    public static int kind(int window) {
        return Weights.pairIndex(window / HALVES, window % HALVES);
    }

    /** Returns the window in which the marks of the two sides are exchanged. */
    public static int swapped(int window) {
        return swappedHalf(window / HALVES) * HALVES + swappedHalf(window % HALVES);
    }

    private static int swappedHalf(int half) {
        int swapped = EMPTY[length(half)];
        for (int at = 0; at < length(half); at++) {
            swapped += POWERS[at] * (2 * digit(half, at) % 3);
        }
        return swapped;
    }

    public static int length(int half) {
        int length = 0;
        while (half >= EMPTY[length + 1]) {
            length++;
        }
        return length;
    }

    /** Returns the content of one cell of a half window: 0 if the cell is empty, 1 for side 0, and 2 for side 1. */
    public static int digit(int half, int at) {
        return (half - EMPTY[length(half)]) / POWERS[at] % 3;
    }
}
