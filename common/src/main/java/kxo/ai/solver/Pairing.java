package kxo.ai.solver;

import java.util.Arrays;

/**
 * Searches greedily for a pairing strategy: disjoint pairs of cells, such that each of the attacker's winning runs
 * contains a pair. When the attacker marks one cell of a pair, the defender marks the other cell, so the attacker never
 * completes a run.
 */
final class Pairing {
    /** Returned when no pairing was found. The search is greedy, so a pairing may still exist. */
    static final long NONE = -1;

    /** Element c has bit i set if cell c is in the attacker's winning set number i. */
    private final long[] runsThrough = new long[Long.SIZE];

    /**
     * The attacker's winning sets that contain no pair yet, grouped by their number of free cells. Bit i of element n
     * is 1 if winning set i has n free cells. The last element also includes the sets with more free cells.
     */
    private final long[] byFreeCells = new long[6];

    private final long[] initialByFreeCells = new long[byFreeCells.length];
    private long[] runs = {};

    /** Loads the attacker's winning sets. Returns false if there are more than 64, the number of bits in a long. */
    boolean load(WinningSets attacker) {
        if (attacker.count > Long.SIZE) {
            return false;
        }
        runs = attacker.runs;
        Arrays.fill(initialByFreeCells, 0);
        Arrays.fill(runsThrough, 0);
        for (int i = 0; i < attacker.count; i++) {
            initialByFreeCells[Math.min(byFreeCells.length - 1, Long.bitCount(runs[i]))] |= 1L << i;
            for (long rest = runs[i]; rest != 0; rest &= rest - 1) {
                runsThrough[Long.numberOfTrailingZeros(rest)] |= 1L << i;
            }
        }
        return true;
    }

    /**
     * Looks for a pairing after the defender marks {@code cell}. The cell is given as a single bit, and 0 means that
     * the defender marks nothing. Returns the bit set of all paired cells, or {@link #NONE}.
     */
    long findAfter(long cell) {
        long blocked = cell == 0 ? 0 : runsThrough[Long.numberOfTrailingZeros(cell)];
        for (int freeCells = 1; freeCells < byFreeCells.length; freeCells++) {
            byFreeCells[freeCells] = initialByFreeCells[freeCells] & ~blocked;
        }
        long paired = 0;
        for (int freeCells = 1; freeCells < byFreeCells.length; freeCells++) {
            if (byFreeCells[freeCells] != 0) {
                long pair = bestPair(runs[Long.numberOfTrailingZeros(byFreeCells[freeCells])] & ~paired);
                if (pair == 0) {
                    return NONE;
                }
                paired |= pair;
                addPair(pair);
                freeCells = 0;
            }
        }
        return paired;
    }

    /** Chooses two of the {@code free} cells as a pair, or returns 0 if no pair is suitable. */
    private long bestPair(long free) {
        long best = 0;
        int least = Integer.MAX_VALUE;
        for (long ones = free; ones != 0; ones &= ones - 1) {
            long first = runsThrough[Long.numberOfTrailingZeros(ones)];
            for (long others = ones & (ones - 1); others != 0; others &= others - 1) {
                long second = runsThrough[Long.numberOfTrailingZeros(others)];
                // Prefer two cells that are together in many winning sets, because the pair blocks those sets. A set
                // that contains only one of the two cells adds to the cost, because that set becomes harder to pair.
                int cost = weightedCount(first ^ second) - weightedCount(first & second);
                if (cost < least && ((first ^ second) & byFreeCells[2]) == 0) {
                    least = cost;
                    best = Long.lowestOneBit(ones) | Long.lowestOneBit(others);
                }
            }
        }
        return best;
    }

    /** Counts the attacker's winning sets in {@code setNumbers}, giving more weight to those with few free cells. */
    private int weightedCount(long setNumbers) {
        return 4 * Long.bitCount(setNumbers & (byFreeCells[2] | byFreeCells[3]))
                + 2 * Long.bitCount(setNumbers & byFreeCells[4])
                + Long.bitCount(setNumbers & byFreeCells[5]);
    }

    private void addPair(long pair) {
        long first = runsThrough[Long.numberOfTrailingZeros(pair)];
        long second = runsThrough[Long.numberOfTrailingZeros(pair & (pair - 1))];
        for (int freeCells = 1; freeCells < byFreeCells.length; freeCells++) {
            long tighter = freeCells + 1 < byFreeCells.length ? byFreeCells[freeCells + 1] & (first ^ second) : 0;
            byFreeCells[freeCells] = (byFreeCells[freeCells] & ~(first | second)) | tighter;
        }
    }
}
