package kxo.ai.solver;

import kxo.base.Rng;
import kxo.game.Rules;

/**
 * One side's winning sets: for each run that the side can still complete, the empty cells that it needs, as the bits of
 * a long. In the theory of positional games these sets are the edges of a hypergraph.
 */
final class WinningSets {
    /** The potential of a run that needs nothing. It halves with each cell that is needed. */
    static final long CERTAIN = 1L << Rules.MAX_SIDE;

    final long[] runs;

    /** By run, when only an exact run wins: the empty cells at its ends, which this side must not mark. */
    private final long[] flanks;

    private final boolean exact;
    int count;

    /** Sets of cells: those in any run, those that win at once, those that make a threat, and those that make two. */
    long cells;

    long wins;
    long threats;
    long forks;
    long potential;

    /** Two halves of a hash that doesn't depend on the order of the runs. */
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
        potential += CERTAIN >> size;
        long hash = Rng.mix(exact ? run + Rng.mix(flank) : run);
        key += hash;
        secondKey += hash * (hash >>> Integer.SIZE);
    }

    /**
     * Copies the runs of {@code before} that survive the other side taking these cells. {@code before} may be this
     * object.
     */
    void block(WinningSets before, long taken) {
        int all = before.count;
        clear();
        for (int i = 0; i < all; i++) {
            if ((before.runs[i] & taken) == 0) {
                add(before.runs[i], before.flanks[i] & ~taken);
            }
        }
    }

    /** Copies the runs of {@code before} as they are after this side marks {@code cell}. */
    void advance(WinningSets before, long cell) {
        clear();
        for (int i = 0; i < before.count; i++) {
            if ((before.runs[i] & cell) != 0) {
                add(before.runs[i] ^ cell, before.flanks[i]);
            }
        }
        int advanced = count;
        long theirCells = cells;
        for (int i = 0; i < before.count; i++) {
            long run = before.runs[i];
            if (((run | before.flanks[i]) & cell) == 0 && ((run & theirCells) == 0 || !isRedundant(run, advanced))) {
                add(run, before.flanks[i]);
            }
        }
    }

    /**
     * Whether {@code run} contains one of the first {@code among} runs, and so could never win sooner than that run.
     */
    boolean isRedundant(long run, int among) {
        for (int i = 0; i < among && !exact; i++) {
            if ((runs[i] & ~run) == 0) {
                return true;
            }
        }
        return false;
    }

    /** The cells that would win once this side has {@code cell}. */
    long completions(long cell) {
        long found = 0;
        for (int i = 0; i < count; i++) {
            found |= (runs[i] & cell) != 0 && Long.bitCount(runs[i]) == 2 ? runs[i] ^ cell : 0;
        }
        return found;
    }

    /** The zone, grown until it has {@code wanted} cells of each run, or the whole of a shorter run. */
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
