package kxo.game;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * Operations on bitboards, which are sets of cells stored as the bits of a {@link BigInteger}. Each row is followed by
 * one padding bit that is never set, so a shifted line can't wrap around the edge. On a 4x4 board, row 1 is bits 0 to 3
 * and row 2 is bits 5 to 8.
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

    /** Returns the distance in bits to the next cell in each direction: right, down-left, down and down-right. */
    private static int[] steps(Rules rules) {
        int stride = rules.columns() + 1;
        return new int[] {1, stride - 1, stride, stride + 1};
    }

    /** Returns the first cell of each winning line in one direction, which is given as one of the {@link #steps}. */
    private static BigInteger runStarts(Rules rules, BigInteger marks, int step) {
        BigInteger starts = marks;
        for (int length = 1; length < rules.goal() && starts.signum() != 0; length++) {
            starts = starts.and(starts.shiftRight(step));
        }
        // If a win needs an exact length, reject lines that are too long. With a goal of 3, XXXX puts two neighbouring
        // cells in `starts`, so remove every cell that has such a neighbour.
        return rules.exact() ? starts.andNot(starts.shiftLeft(step).or(starts.shiftRight(step))) : starts;
    }
}
