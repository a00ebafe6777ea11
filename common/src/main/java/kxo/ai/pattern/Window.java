package kxo.ai.pattern;

/**
 * Encodes a window as a number. A window is the four cells on each side of a centre cell along one line, which are all
 * that a five through the centre can use. Each side's half is a number in base three, with the nearest cell as its
 * lowest digit. A half that the edge cuts short has fewer digits, and its own range of numbers.
 */
public final class Window {
    public static final int GOAL = 5;
    public static final int REACH = GOAL - 1;

    /** By distance from 0: what a digit there counts. */
    private static final int[] POWERS = {1, 3, 9, 27};

    /** By the length of a half: its number when it is empty. */
    private static final int[] EMPTY = {0, 1, 4, 13, 40, 121};

    public static final int HALVES = EMPTY[REACH + 1];
    public static final int COUNT = HALVES * HALVES;

    /** A window and its mirror image are of one kind. */
    public static final int KINDS = HALVES * (HALVES + 1) / 2;

    private Window() {}

    /** The empty window around a place on a line of this length. */
    public static int empty(int place, int length) {
        return EMPTY[Math.min(REACH, place)] * HALVES + EMPTY[Math.min(REACH, length - 1 - place)];
    }

    /** What a mark of side 0 adds at this offset from the centre. One of side 1 adds twice as much. */
    public static int step(int offset) {
        return POWERS[Math.abs(offset) - 1] * (offset < 0 ? HALVES : 1);
    }

    public static int kind(int window) {
        return Weights.pair(window / HALVES, window % HALVES);
    }

    /** The same window as the other side sees it. */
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

    /** 0 for an empty cell, else one more than the side that has marked it. */
    public static int digit(int half, int at) {
        return (half - EMPTY[length(half)]) / POWERS[at] % 3;
    }
}
