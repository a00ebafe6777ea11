package kxo.ai.solver;

import java.util.Arrays;

/**
 * Looks greedily for a pairing: disjoint pairs of cells, such that each of the attacker's runs contains a pair. The
 * defender then answers a move in a pair by taking its other cell, so the attacker never completes a run.
 */
final class Pairing {
    /** None was found, though one may exist. */
    static final long NONE = -1;

    /** By cell: the runs through it, as bits. */
    private final long[] runsThrough = new long[Long.SIZE];

    /**
     * By number of free cells: the runs that have no pair yet. The last entry also has the runs with more free cells.
     */
    private final long[] byRoom = new long[6];

    private final long[] byRoomAtFirst = new long[byRoom.length];
    private long[] runs = {};

    /** Gets ready to pair these runs, unless there are more than a long has bits. */
    boolean load(WinningSets attacker) {
        if (attacker.count > Long.SIZE) {
            return false;
        }
        runs = attacker.runs;
        Arrays.fill(byRoomAtFirst, 0);
        Arrays.fill(runsThrough, 0);
        for (int i = 0; i < attacker.count; i++) {
            byRoomAtFirst[Math.min(byRoom.length - 1, Long.bitCount(runs[i]))] |= 1L << i;
            for (long rest = runs[i]; rest != 0; rest &= rest - 1) {
                runsThrough[Long.numberOfTrailingZeros(rest)] |= 1L << i;
            }
        }
        return true;
    }

    /** The paired cells, or {@link #NONE}, once the defender has {@code cell}: a bit, or 0 for none. */
    long findAfter(long cell) {
        long blocked = cell == 0 ? 0 : runsThrough[Long.numberOfTrailingZeros(cell)];
        for (int room = 1; room < byRoom.length; room++) {
            byRoom[room] = byRoomAtFirst[room] & ~blocked;
        }
        long paired = 0;
        for (int room = 1; room < byRoom.length; room++) {
            if (byRoom[room] != 0) {
                long pair = bestPair(runs[Long.numberOfTrailingZeros(byRoom[room])] & ~paired);
                if (pair == 0) {
                    return NONE;
                }
                paired |= pair;
                take(pair);
                room = 0;
            }
        }
        return paired;
    }

    /** The pair that serves the most runs, and takes the least room from the others. */
    private long bestPair(long free) {
        long best = 0;
        int least = Integer.MAX_VALUE;
        for (long ones = free; ones != 0; ones &= ones - 1) {
            long first = runsThrough[Long.numberOfTrailingZeros(ones)];
            for (long others = ones & (ones - 1); others != 0; others &= others - 1) {
                long second = runsThrough[Long.numberOfTrailingZeros(others)];
                int harm = tightness(first ^ second) - tightness(first & second);
                if (harm < least && ((first ^ second) & byRoom[2]) == 0) {
                    least = harm;
                    best = Long.lowestOneBit(ones) | Long.lowestOneBit(others);
                }
            }
        }
        return best;
    }

    /** The fewer free cells a run has, the more it counts. */
    private int tightness(long some) {
        return 4 * Long.bitCount(some & (byRoom[2] | byRoom[3]))
                + 2 * Long.bitCount(some & byRoom[4])
                + Long.bitCount(some & byRoom[5]);
    }

    private void take(long pair) {
        long first = runsThrough[Long.numberOfTrailingZeros(pair)];
        long second = runsThrough[Long.numberOfTrailingZeros(pair & (pair - 1))];
        for (int room = 1; room < byRoom.length; room++) {
            long tighter = room + 1 < byRoom.length ? byRoom[room + 1] & (first ^ second) : 0;
            byRoom[room] = (byRoom[room] & ~(first | second)) | tighter;
        }
    }
}
