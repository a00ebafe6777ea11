package kxo.game.board;

import java.util.Arrays;
import kxo.base.Rng;
import kxo.game.Rules;

/**
 * The fastest {@link PlayoutBoard} at Gomoku's board sizes. Each side has one long for each row, column and diagonal.
 * The long is divided into small counters, one for each possible winning run on that line. A move adds a precomputed
 * number to the longs of its four lines, which increments the counter of every run through the cell.
 *
 * <p>The top bit of a counter becomes 1 when the run is complete. For five in a row, a four-bit counter starts at 3 and
 * reaches 8 with the fifth mark. One AND with a mask of the top bits therefore detects a win.
 */
final class CounterBoard implements PlayoutBoard {
    /** The top byte of each element of {@link #addends} says which row, column or diagonal the element is added to. */
    private static final int LINE_SHIFT = Long.SIZE - Byte.SIZE;

    private static final int SIDE_OFFSET = 128;

    // The array lengths are powers of two, so that the JIT compiler can omit the bounds check of a masked index.
    private final long[] addends = new long[Lines.DIRECTIONS * 512];
    private final long[] words = new long[2 * SIDE_OFFSET];
    private final long[] saved = new long[words.length];
    private final long topBits;

    CounterBoard(Rules rules, Lines lines) {
        int width = counterWidth(rules);
        long ones = 0;
        for (int start = 0; start < counters(rules); start++) {
            ones |= 1L << (width * start);
        }
        topBits = ones << (width - 1);
        Arrays.fill(words, topBits - ones * rules.goal());
        for (int i = 0; i < Lines.DIRECTIONS * rules.cells(); i++) {
            int line = lines.through(i / Lines.DIRECTIONS, i % Lines.DIRECTIONS);
            int index = lines.indexInLine(i / Lines.DIRECTIONS, i % Lines.DIRECTIONS);
            addends[i] = (long) line << LINE_SHIFT;
            int lastStart = Math.min(index, counters(rules) - 1);
            for (int start = Math.max(0, index - rules.goal() + 1); start <= lastStart; start++) {
                addends[i] |= 1L << (width * start);
            }
        }
    }

    static boolean fits(Rules rules) {
        // This board can't require a win of an exact length. Also, the counters of one line must fit in 56 bits.
        return !rules.exact()
                && counters(rules) * counterWidth(rules) <= LINE_SHIFT
                && 3 * (rules.columns() + rules.rows()) - 2 <= SIDE_OFFSET;
    }

    private static int counters(Rules rules) {
        return Math.max(rules.columns(), rules.rows()) - rules.goal() + 1;
    }

    private static int counterWidth(Rules rules) {
        return 1 + Integer.SIZE - Integer.numberOfLeadingZeros(rules.goal() - 1);
    }

    @Override
    public void place(int side, int cell) {
        add(words, addends, cell, side * SIDE_OFFSET);
    }

    @Override
    public void remove(int side, int cell) {
        for (int i = Lines.DIRECTIONS * cell; i < Lines.DIRECTIONS * (cell + 1); i++) {
            words[word(addends[i], side * SIDE_OFFSET)] -= addends[i];
        }
    }

    @Override
    public boolean won(int side, int cell) {
        long counters = 0;
        for (int i = Lines.DIRECTIONS * cell; i < Lines.DIRECTIONS * (cell + 1); i++) {
            counters |= words[word(addends[i], side * SIDE_OFFSET)];
        }
        return (counters & topBits) != 0;
    }

    @Override
    public void save() {
        System.arraycopy(words, 0, saved, 0, words.length);
    }

    @Override
    public void restore() {
        System.arraycopy(saved, 0, words, 0, words.length);
    }

    @Override
    public int playOut(int side, char[] empties, int count, long seed) {
        long[] lineWords = words;
        long[] table = addends;
        long winning = topBits;
        long random = seed;
        int offset = side * SIDE_OFFSET;
        for (int left = count; left > 0; left--) {
            random = Rng.step(random);
            int pick = Rng.scale(random, left);
            int cell = empties[pick];
            empties[pick] = empties[left - 1];
            if ((add(lineWords, table, cell, offset) & winning) != 0) {
                return offset / SIDE_OFFSET;
            }
            offset ^= SIDE_OFFSET;
        }
        return NO_WINNER;
    }

    private static long add(long[] words, long[] addends, int cell, int offset) {
        int at = Lines.DIRECTIONS * cell;
        long row = addends[at];
        long column = addends[at + 1];
        long diagonal = addends[at + 2];
        long antidiagonal = addends[at + 3];
        return (words[word(row, offset) & (words.length - 1)] += row)
                | (words[word(column, offset) & (words.length - 1)] += column)
                | (words[word(diagonal, offset) & (words.length - 1)] += diagonal)
                | (words[word(antidiagonal, offset) & (words.length - 1)] += antidiagonal);
    }

    private static int word(long addend, int offset) {
        return (int) (addend >>> LINE_SHIFT) | offset;
    }
}
