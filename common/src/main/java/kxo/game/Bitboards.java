package kxo.game;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * Sets of cells as the bits of a number of any length. Each row is followed by one bit that is never set, so a
 * shifted run can't wrap around an edge.
 */
final class Bitboards {
    private static final BigInteger ALL = BigInteger.ZERO.not();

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

    /**
     * The bits at which one more mark would make a run as long as the goal. Some may be taken or off the board, and
     * under the exact rule a run may be too long to win.
     */
    static BigInteger gaps(Rules rules, BigInteger marks) {
        BigInteger gaps = BigInteger.ZERO;
        for (int step : steps(rules)) {
            for (int before = 0; before < rules.goal(); before++) {
                BigInteger places = ALL;
                for (int offset = -before; offset < rules.goal() - before && places.signum() != 0; offset++) {
                    places = offset == 0 ? places : places.and(marks.shiftRight(offset * step));
                }
                gaps = places.signum() == 0 ? gaps : gaps.or(places);
            }
        }
        return gaps;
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
