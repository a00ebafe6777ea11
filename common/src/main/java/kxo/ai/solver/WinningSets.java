package kxo.ai.solver;

import kxo.base.Rng;
import kxo.game.Rules;

/**
 * Holds one side's winning sets. A run is a group of consecutive cells that wins if one side marks them all, such as
 * A1, B1 and C1 in tic-tac-toe. A run's winning set is the bit set of the cells that the side still needs to mark. In
 * the theory of positional games, these sets are the edges of a hypergraph.
 */
final class WinningSets {
    /** The fixed-point value that represents 1.0 in {@link #potential}. */
    static final long UNIT_POTENTIAL = 1L << Rules.MAX_SIDE;

    /** The winning set of each run that this side can still complete. The first {@link #count} elements are in use. */
    final long[] runs;

    /** If a win needs an exact length: for each winning set, the empty cells where a mark makes the line too long. */
    private final long[] flanks;

    private final boolean exact;
    int count;

    /** The union of the winning sets: every empty cell that can help this side to win. */
    long cells;

    /** The cells at which this side would win at once. */
    long wins;

    /** The cells at which this side would threaten to win with its next move. */
    long threats;

    /** The cells at which this side would make two threats at once. */
    long forks;

    /** The Erdős-Selfridge potential: each winning set of n cells adds 2^-n. See {@link PruningRule#POTENTIAL}. */
    long potential;

    /** Half of an order-independent hash of the winning sets. {@link #secondKey} is the other half. */
    long key;

    long secondKey;

    WinningSets(int capacity, boolean exact) {
        runs = new long[capacity];
        flanks = new long[capacity];
        this.exact = exact;
    }

    void clear() {
        count = 0;
        cells = 0;
        wins = 0;
        threats = 0;
        forks = 0;
        potential = 0;
        key = 0;
        secondKey = 0;
    }

    void add(long run, long flank) {
        runs[count] = run;
        flanks[count++] = flank;
        int size = Long.bitCount(run);
        long single = size == 1 ? run : 0;
        long pair = size == 2 ? run : 0;
        cells |= run;
        wins |= single;
        forks |= threats & pair;
        threats |= pair;
        potential += UNIT_POTENTIAL >> size;
        long hash = Rng.mix(exact ? run + Rng.mix(flank) : run);
        key += hash;
        secondKey += hash * (hash >>> Integer.SIZE);
    }

    /** Copies the winning sets of {@code before}, except those that the opponent blocks by marking {@code taken}. */
    void block(WinningSets before, long taken) {
        // Read the count before clearing, because the argument may be this object.
        int all = before.count;
        clear();
        for (int i = 0; i < all; i++) {
            if ((before.runs[i] & taken) == 0) {
                add(before.runs[i], before.flanks[i] & ~taken);
            }
        }
    }

    /** Copies the winning sets of {@code before}, and updates them for this side's move at {@code cell}. */
    void advance(WinningSets before, long cell) {
        clear();
        for (int i = 0; i < before.count; i++) {
            if ((before.runs[i] & cell) != 0) {
                add(before.runs[i] ^ cell, before.flanks[i]);
            }
        }
        int advanced = count;
        long advancedCells = cells;
        for (int i = 0; i < before.count; i++) {
            long run = before.runs[i];
            if (((run | before.flanks[i]) & cell) == 0 && ((run & advancedCells) == 0 || !isRedundant(run, advanced))) {
                add(run, before.flanks[i]);
            }
        }
    }

    /**
     * Returns whether the winning set {@code run} is a superset of one of the first {@code among} stored sets, and so
     * adds no way to win. Always returns false if a win needs an exact length.
     */
    boolean isRedundant(long run, int among) {
        for (int i = 0; i < among && !exact; i++) {
            if ((runs[i] & ~run) == 0) {
                return true;
            }
        }
        return false;
    }

    /** Returns the cells at which this side could win after marking {@code cell}. */
    long completions(long cell) {
        long found = 0;
        for (int i = 0; i < count; i++) {
            found |= (runs[i] & cell) != 0 && Long.bitCount(runs[i]) == 2 ? runs[i] ^ cell : 0;
        }
        return found;
    }

    /** Adds cells to the bit set {@code zone} until it has {@code wanted} cells of each winning set, if possible. */
    long cover(long zone, int wanted) {
        long grown = zone;
        for (int i = 0; i < count; i++) {
            for (int lacking = wanted - Long.bitCount(runs[i] & grown); lacking > 0; lacking--) {
                grown |= Long.lowestOneBit(runs[i] & ~grown);
            }
        }
        return grown;
    }
}
