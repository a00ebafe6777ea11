package kxo.game.board;

import java.util.stream.IntStream;
import kxo.base.Rng;
import kxo.game.Rules;

/**
 * A {@link PlayoutBoard} for small boards, with one 64-bit bitboard for each side. All rows, columns and diagonals that
 * are long enough for a win are laid end to end in the bitboard. A mark therefore sets up to four bits, and one test
 * for consecutive bits checks all directions at once.
 */
final class WordBoard implements PlayoutBoard {
    private final long[] bits;
    private final long[] marks = new long[2];
    private final long[] saved = new long[2];
    private final int goal;

    /** A mask of the bits where {@code goal} marks in a row can start without passing the edge of the board. */
    private final long starts;

    // These masks detect too many marks in a row, and are 0 unless a win needs an exact length. hasEarlier is `starts`
    // without the first set bit of each row, column or diagonal. hasLater is `starts` without the last such bit.
    private final long hasEarlier;
    private final long hasLater;

    WordBoard(Rules rules, Lines lines) {
        goal = rules.goal();
        bits = new long[rules.cells()];
        int[] offsets = new int[lines.count()];
        long runStarts = 0;
        long earlier = 0;
        for (int line = 0, offset = 0; line < lines.count(); line++) {
            offsets[line] = offset;
            for (int index = 0; index + goal <= lines.length(line); index++) {
                runStarts |= 1L << (offset + index);
                earlier |= index > 0 && rules.exact() ? 1L << (offset + index) : 0;
            }
            offset += bitsFor(rules, lines, line);
        }
        starts = runStarts;
        hasEarlier = earlier;
        hasLater = earlier >>> 1;
        for (int cell = 0; cell < bits.length; cell++) {
            for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
                int line = lines.through(cell, direction);
                if (bitsFor(rules, lines, line) > 0) {
                    bits[cell] |= 1L << (offsets[line] + lines.indexInLine(cell, direction));
                }
            }
        }
    }

    static boolean fits(Rules rules, Lines lines) {
        IntStream bits = IntStream.range(0, lines.count()).map(line -> bitsFor(rules, lines, line));
        return bits.sum() <= Long.SIZE;
    }

    private static int bitsFor(Rules rules, Lines lines, int line) {
        return lines.length(line) >= rules.goal() ? lines.length(line) : 0;
    }

    @Override
    public void place(int side, int cell) {
        marks[side] |= bits[cell];
    }

    @Override
    public void remove(int side, int cell) {
        marks[side] &= ~bits[cell];
    }

    @Override
    public boolean won(int side, int cell) {
        return hasWinningRun(marks[side]);
    }

    @Override
    public void save() {
        saved[0] = marks[0];
        saved[1] = marks[1];
    }

    @Override
    public void restore() {
        marks[0] = saved[0];
        marks[1] = saved[1];
    }

    @Override
    public int playOut(int side, char[] empties, int count, long seed) {
        long mover = marks[side];
        long opponent = marks[side ^ 1];
        long random = seed;
        // The loop counter has the type long, which stops the JIT compiler from unrolling the loop. This loop is so
        // short that unrolling makes it slower.
        for (long left = count; left != 0; left--) {
            random = Rng.step(random);
            int pick = Rng.scale(random, (int) left);
            long moved = mover | bits[empties[pick]];
            empties[pick] = empties[(int) left - 1];
            if (hasWinningRun(moved)) {
                return side ^ ((count - (int) left) & 1);
            }
            mover = opponent;
            opponent = moved;
        }
        return NO_WINNER;
    }

    private boolean hasWinningRun(long sideMarks) {
        long runs = sideMarks & starts;
        if (goal == 3) {
            runs &= sideMarks >>> 1 & sideMarks >>> 2;
        } else {
            for (int length = 1; length < goal; length++) {
                runs &= sideMarks >>> length;
            }
        }
        // A bit of `runs` is set where `goal` marks in a row begin. Too many marks, such as XXXX with a goal of 3, set
        // adjacent bits. If a win needs an exact length, only a bit with no set neighbour in its line is a win.
        return runs != 0 && (runs & ~((runs << 1 & hasEarlier) | (runs >>> 1 & hasLater))) != 0;
    }
}
