package kxo.game.board.study;

import kxo.base.Rng;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.board.PlayoutBoard;

/**
 * A 4x4 board that uses lookup tables. A side's marks are 16 bits. One table says whether those marks win, and another
 * table gives the nth empty cell.
 */
public final class TableBoard {
    private static final int CELLS = 16;
    private static final int ALL = (1 << CELLS) - 1;

    /** One bit for each possible set of marks, which is 1 if the set contains a winning run. */
    private final long[] wins = new long[(1 << CELLS) / Long.SIZE];

    /** For each set of up to eight cells, the numbers of those cells, packed in four bits each. */
    private final long[] members = new long[1 << Byte.SIZE];

    public TableBoard() {
        for (int marks = 0; marks <= ALL; marks++) {
            int rows = marks & marks >>> 1 & marks >>> 2 & 0x3333;
            int columns = marks & marks >>> 4 & marks >>> 8;
            int falling = marks & marks >>> 5 & marks >>> 10 & 0x33;
            int rising = marks & marks >>> 3 & marks >>> 6 & 0xCC;
            wins[marks / Long.SIZE] |= (rows | columns | falling | rising) == 0 ? 0 : 1L << marks;
        }
        for (int set = 1; set < members.length; set++) {
            members[set] = members[set & (set - 1)] << 4 | Integer.numberOfTrailingZeros(set);
        }
    }

    public static int marks(Position position, Mark side) {
        return position.cellsOf(side).stream()
                .mapToInt(cell -> 1 << Rules.KXO.index(cell))
                .sum();
    }

    public boolean won(int marks) {
        return (wins[marks >>> 6] >>> marks & 1) != 0;
    }

    public int nth(int cells, int n) {
        int low = cells & 0xFF;
        long all = members[low] | (members[cells >>> Byte.SIZE] | 0x8888_8888L) << (4 * Integer.bitCount(low));
        return (int) (all >>> (4 * n)) & 0xF;
    }

    /** Runs a playout like {@link PlayoutBoard#playOut}, with side 0 to move. */
    public int playOut(int moverMarks, int waiterMarks, long seed) {
        int mover = moverMarks;
        int waiter = waiterMarks;
        int count = CELLS - Integer.bitCount(mover | waiter);
        long random = seed;
        for (long left = count; left != 0; left--) {
            random = Rng.step(random);
            int moved = mover | 1 << nth(ALL & ~(mover | waiter), Rng.scale(random, (int) left));
            if (won(moved)) {
                return (count - (int) left) & 1;
            }
            mover = waiter;
            waiter = moved;
        }
        return PlayoutBoard.NO_WINNER;
    }
}
