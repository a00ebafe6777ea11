package kxo.game;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * Sets of cells as the bits of a number of any length. Each row is followed by one bit that is never set, so a
 * shifted run can't wrap around an edge.
 */
final class Bitboards {
    private Bitboards() {}

    static int bit(Rules rules, Cell cell) {
        return cell.row() * (rules.columns() + 1) + cell.column();
    }

    static List<Cell> cells(Rules rules, BigInteger set) {
        int stride = rules.columns() + 1;
        List<Cell> cells = new ArrayList<>();
        for (BigInteger rest = set; rest.signum() != 0; rest = rest.clearBit(rest.getLowestSetBit())) {
            cells.add(new Cell(rest.getLowestSetBit() % stride, rest.getLowestSetBit() / stride));
        }
        return List.copyOf(cells);
    }

    /** The marks that belong to a winning run. */
    static BigInteger winningMarks(Rules rules, BigInteger marks) {
        BigInteger winning = BigInteger.ZERO;
        if (marks.bitCount() < rules.goal()) {
            return winning;
        }
        for (int step : steps(rules)) {
            BigInteger starts = runStarts(rules, marks, step);
            for (int i = 0; i < rules.goal() && starts.signum() != 0; i++) {
                winning = winning.or(starts.shiftLeft(i * step));
            }
        }
        return winning;
    }

    /** Whether one more mark, at this bit, would complete a winning run. */
    static boolean wouldWin(Rules rules, BigInteger marks, int bit) {
        for (int step : steps(rules)) {
            int run = marksBeyond(marks, bit, -step) + 1 + marksBeyond(marks, bit, step);
            if (rules.exact() ? run == rules.goal() : run >= rules.goal()) {
                return true;
            }
        }
        return false;
    }

    private static int marksBeyond(BigInteger marks, int bit, int step) {
        int count = 0;
        for (int next = bit + step; next >= 0 && marks.testBit(next); next += step) {
            count++;
        }
        return count;
    }

    /** From a cell's bit to its neighbour's, in each direction. */
    private static int[] steps(Rules rules) {
        int stride = rules.columns() + 1;
        return new int[] {1, stride - 1, stride, stride + 1};
    }

    private static BigInteger runStarts(Rules rules, BigInteger marks, int step) {
        BigInteger starts = marks;
        for (int length = 1; length < rules.goal() && starts.signum() != 0; length++) {
            starts = starts.and(starts.shiftRight(step));
        }
        // In a longer run, the starts are next to each other.
        return rules.exact() ? starts.andNot(starts.shiftLeft(step).or(starts.shiftRight(step))) : starts;
    }
}
