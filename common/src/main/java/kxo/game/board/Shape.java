package kxo.game.board;

import kxo.game.Rules;

/**
 * Classifies the pattern that a side would make along one line by marking an empty cell. The names come from Gomoku,
 * but apply to any goal: a "five" wins, a "four" is one mark short of a win, and so on. An open four can win at two
 * cells, so one block does not stop it. An open three can become an open four, and a wide three can do so in several
 * ways. Twos are named in the same way.
 *
 * <p>The methods take each side's marks on the line as a bit set, in which bit i is the cell at index i of the line.
 */
public final class Shape {
    /** No shape: the cell is occupied, or the side can no longer win along this line by using the cell. */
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

    /** Returns the shape that the side with the marks {@code own} makes by marking the empty cell at {@code index}. */
    public static int at(Rules rules, int own, int other, int length, int index) {
        int goal = rules.goal();
        int marks = own | 1 << index;
        int fewestMissing = Integer.MAX_VALUE;
        int previousGaps = 0;
        int linkedPairs = 0;
        for (int start = Math.max(0, index - goal + 1); start <= Math.min(index, length - goal); start++) {
            int window = ((1 << goal) - 1) << start;
            if (!canWin(rules, window, marks, other)) {
                continue;
            }
            int gaps = window & ~marks;
            int missing = Integer.bitCount(gaps);
            if (missing < fewestMissing) {
                fewestMissing = missing;
                linkedPairs = 0;
                previousGaps = gaps;
            } else if (missing == fewestMissing) {
                // A window is `goal` consecutive cells. Two windows whose empty cells differ in just one cell can give
                // two ways to win, as in _XXXX_. Each such pair makes the shape one level stronger, for example an open
                // four instead of a four.
                linkedPairs += Integer.bitCount(gaps ^ previousGaps) == 2 ? 1 : 0;
                previousGaps = gaps;
            }
        }
        return switch (fewestMissing) {
            case 0 -> FIVE;
            case 1 -> Math.min(FOUR + linkedPairs, OPEN_FOUR);
            case 2 -> Math.min(THREE + linkedPairs, WIDE_THREE);
            case 3 -> Math.min(TWO + linkedPairs, WIDEST_TWO);
            case Integer.MAX_VALUE -> NONE;
            default -> ONE;
        };
    }

    /** Returns the bit set of the side's marks that form the shape at {@code index}, such as the marks of a four. */
    public static int marksOf(Rules rules, int own, int other, int length, int index) {
        int goal = rules.goal();
        int most = 0;
        int marks = 0;
        for (int start = Math.max(0, index - goal + 1); start <= Math.min(index, length - goal); start++) {
            int window = ((1 << goal) - 1) << start;
            int count = Integer.bitCount(window & own);
            if (count >= most && canWin(rules, window, own | 1 << index, other)) {
                marks = (count > most ? 0 : marks) | (window & own);
                most = count;
            }
        }
        return marks;
    }

    /** Returns the cells, as a bit set, at which the side could win after marking the cell at {@code index}. */
    public static int completions(Rules rules, int own, int other, int length, int index) {
        int goal = rules.goal();
        int marks = own | 1 << index;
        int completions = 0;
        for (int start = Math.max(0, index - goal + 1); start <= Math.min(index, length - goal); start++) {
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
