package kxo.game.board;

import kxo.base.Rng;
import kxo.game.Rules;

/**
 * A {@link PlayoutBoard} for any rules. Each row, column and diagonal is a bitboard in one long, so a move changes four
 * longs on a board of any size. Side 0 uses the low 32 bits and side 1 the high 32 bits. A line has at most 26 cells,
 * so unused bits always separate the two sides' marks.
 */
final class LineBoard implements PlayoutBoard {
    private static final int HALF = 32;

    /** For each cell, bytes 0 to 3 identify the four lines through it, and bytes 4 to 7 give its index in each. */
    private final long[] geometry;

    // With a length of 256, the JIT compiler can omit the bounds check of an index that is masked to one byte.
    private final long[] words = new long[256];
    private final long[] saved = new long[Lines.MAX];
    private final int lineCount;
    private final int goal;
    private final boolean exact;
    private final int firstShift;
    private final int secondShift;
    private final int thirdShift;

    LineBoard(Rules rules, Lines lines) {
        lineCount = lines.count();
        goal = rules.goal();
        exact = rules.exact();
        firstShift = Math.min(1, goal - 1);
        secondShift = Math.min(2, goal - 1 - firstShift);
        thirdShift = Math.min(4, goal - 1 - firstShift - secondShift);
        geometry = new long[rules.cells()];
        for (int cell = 0; cell < rules.cells(); cell++) {
            for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
                geometry[cell] |= (long) lines.through(cell, direction) << (8 * direction)
                        | (long) lines.indexInLine(cell, direction) << (HALF + 8 * direction);
            }
        }
    }

    @Override
    public void place(int side, int cell) {
        for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
            flip(geometry[cell], direction, 1L << (HALF * side));
        }
    }

    @Override
    public void remove(int side, int cell) {
        place(side, cell);
    }

    @Override
    public boolean won(int side, int cell) {
        long runs = 0;
        for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
            runs |= runs(words[line(geometry[cell], direction)]);
        }
        return (int) (runs >>> (HALF * side)) != 0;
    }

    @Override
    public void save() {
        System.arraycopy(words, 0, saved, 0, lineCount);
    }

    @Override
    public void restore() {
        System.arraycopy(saved, 0, words, 0, lineCount);
    }

    @Override
    public int playOut(int side, char[] empties, int count, long seed) {
        long random = seed;
        long mover = 1L << (HALF * side);
        for (int left = count; left > 0; left--) {
            random = Rng.step(random);
            int pick = Rng.scale(random, left);
            long cellGeometry = geometry[empties[pick]];
            empties[pick] = empties[left - 1];
            long runs = runs(flip(cellGeometry, 0, mover))
                    | runs(flip(cellGeometry, 1, mover))
                    | runs(flip(cellGeometry, 2, mover))
                    | runs(flip(cellGeometry, 3, mover));
            if (runs != 0) {
                return mover == 1 ? 0 : 1;
            }
            mover = Long.rotateLeft(mover, HALF);
        }
        return NO_WINNER;
    }

    private static int line(long cellGeometry, int direction) {
        return (int) (cellGeometry >>> (8 * direction)) & 0xFF;
    }

    private long flip(long cellGeometry, int direction, long sideBit) {
        // Flip the cell's bit. The shifted geometry has the cell's index in the line in its low byte. No mask is
        // needed, because Java's << uses only the low six bits of its right operand.
        return words[line(cellGeometry, direction)] ^= sideBit << (int) (cellGeometry >>> (HALF + 8 * direction));
    }

    private long runs(long word) {
        // Each shift and AND keeps only the bits where a longer run starts. For five in a row, shifts of 1, 2 and 1
        // find the runs of 2, 4 and 5 marks.
        long starts = word & (word >>> firstShift);
        starts &= starts >>> secondShift;
        starts &= starts >>> thirdShift;
        for (int length = 8; length < goal; length++) {
            starts &= starts >>> 1;
        }
        return exact ? starts & ~(starts << 1 | starts >>> 1) : starts;
    }
}
