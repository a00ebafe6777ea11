package kxo.game.board;

import kxo.game.Rules;

/**
 * The shape that a side would have along one line if it marked an empty cell. The names are Gomoku's, but they count
 * back from the goal: a "five" wins, a "four" is one mark short of a win, and so on. An open four can win at two cells,
 * so one block doesn't stop it. An open three can become an open four, and a wide three can do so in several ways. Twos
 * are named likewise.
 */
public final class Shape {
    /** The cell is taken, or no winning run through it is left. */
    public static final int NONE = 0;

    public static final int ONE = 1;
    public static final int TWO = 2;
    public static final int OPEN_TWO = 3;
    public static final int WIDE_TWO = 4;
    public static final int WIDEST_TWO = 5;
    public static final int THREE = 6;
    public static final int OPEN_THREE = 7;
    public static final int WIDE_THREE = 8;
    public static final int FOUR = 9;
    public static final int OPEN_FOUR = 10;
    public static final int FIVE = 11;
    public static final int COUNT = 12;

    private Shape() {}

    /** The shape that {@code own} gets from the empty {@code place} on a line of {@code length} cells. */
    public static int at(Rules rules, int own, int other, int length, int place) {
        int goal = rules.goal();
        int marks = own | 1 << place;
        int fewestMissing = Integer.MAX_VALUE;
        int previousGaps = 0;
        int links = 0;
        for (int start = Math.max(0, place - goal + 1); start <= Math.min(place, length - goal); start++) {
            int window = ((1 << goal) - 1) << start;
            if (!canWin(rules, window, marks, other)) {
                continue;
            }
            int gaps = window & ~marks;
            int missing = Integer.bitCount(gaps);
            if (missing < fewestMissing) {
                fewestMissing = missing;
                links = 0;
                previousGaps = gaps;
            } else if (missing == fewestMissing) {
                // Two windows that share all gaps but one can be filled together, and then both threaten to win.
                links += Integer.bitCount(gaps ^ previousGaps) == 2 ? 1 : 0;
                previousGaps = gaps;
            }
        }
        return switch (fewestMissing) {
            case 0 -> FIVE;
            case 1 -> Math.min(FOUR + links, OPEN_FOUR);
            case 2 -> Math.min(THREE + links, WIDE_THREE);
            case 3 -> Math.min(TWO + links, WIDEST_TWO);
            case Integer.MAX_VALUE -> NONE;
            default -> ONE;
        };
    }

    /** The marks of {@code own} that make up its shape from the empty {@code place}: those in the fullest runs through it. */
    public static int marksOf(Rules rules, int own, int other, int length, int place) {
        int goal = rules.goal();
        int most = 0;
        int marks = 0;
        for (int start = Math.max(0, place - goal + 1); start <= Math.min(place, length - goal); start++) {
            int window = ((1 << goal) - 1) << start;
            int count = Integer.bitCount(window & own);
            if (count >= most && canWin(rules, window, own | 1 << place, other)) {
                marks = (count > most ? 0 : marks) | (window & own);
                most = count;
            }
        }
        return marks;
    }

    /** The places that would win for {@code own} once it has marked {@code place}. */
    public static int completions(Rules rules, int own, int other, int length, int place) {
        int goal = rules.goal();
        int marks = own | 1 << place;
        int completions = 0;
        for (int start = Math.max(0, place - goal + 1); start <= Math.min(place, length - goal); start++) {
            int window = ((1 << goal) - 1) << start;
            if (Integer.bitCount(window & ~marks) == 1 && canWin(rules, window, marks, other)) {
                completions |= window & ~marks;
            }
        }
        return completions;
    }

    private static boolean canWin(Rules rules, int window, int marks, int other) {
        int flanks = (window << 1 | window >>> 1) & ~window;
        return (window & other) == 0 && !(rules.exact() && (flanks & marks) != 0);
    }
}
