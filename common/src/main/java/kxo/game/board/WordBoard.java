package kxo.game.board;

import java.util.stream.IntStream;
import kxo.base.Rng;
import kxo.game.Rules;

/**
 * One 64-bit word a side, for small boards. Every line that is long enough to win on is laid out end to end, so a
 * mark sets up to four bits, and one test for a run of bits covers all directions at once.
 */
final class WordBoard implements PlayoutBoard {
    private final long[] bits;
    private final long[] marks = new long[2];
    private final long[] saved = new long[2];
    private final int goal;

    /** The bits where a run can start without reaching into the next line. */
    private final long starts;

    /** Where a run could start a bit earlier, or a bit later. Both are empty unless longer runs don't win. */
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
            for (int place = 0; place + goal <= lines.length(line); place++) {
                runStarts |= 1L << (offset + place);
                earlier |= place > 0 && rules.exact() ? 1L << (offset + place) : 0;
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
                    bits[cell] |= 1L << (offsets[line] + lines.place(cell, direction));
                }
            }
        }
    }

    static boolean fits(Rules rules, Lines lines) {
        return IntStream.range(0, lines.count())
                        .map(line -> bitsFor(rules, lines, line))
                        .sum()
                <= Long.SIZE;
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
        return hasLine(marks[side]);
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
        // The JIT would unroll a plain count-down, at more cost in setting up than these few moves take.
        for (long left = count; left != 0; left--) {
            random = Rng.step(random);
            int pick = Rng.scale(random, (int) left);
            long moved = mover | bits[empties[pick]];
            empties[pick] = empties[(int) left - 1];
            if (hasLine(moved)) {
                return side ^ ((count - (int) left) & 1);
            }
            mover = opponent;
            opponent = moved;
        }
        return NO_WINNER;
    }

    private boolean hasLine(long stones) {
        long runs = stones & starts;
        if (goal == 3) {
            runs &= stones >>> 1 & stones >>> 2;
        } else {
            for (int length = 1; length < goal; length++) {
                runs &= stones >>> length;
            }
        }
        // In a longer run, the starts are next to each other.
        return runs != 0 && (runs & ~((runs << 1 & hasEarlier) | (runs >>> 1 & hasLater))) != 0;
    }
}
