package kxo.ai.solver;

import kxo.base.Rng;

/**
 * Records which moves the solver's threads are searching, so that other threads can choose different moves. The class
 * uses no locks, because a lost update only duplicates some work.
 */
final class MovesInProgress {
    private static final int SLOTS = 1 << 12;

    /** Moves deeper than this many plies are not recorded, because searching such a move twice wastes little time. */
    private static final int TRACKED_PLIES = 14;

    private final int trackedPlies;
    private final long[] entries;

    MovesInProgress(int threads) {
        trackedPlies = threads > 1 ? TRACKED_PLIES : 0;
        entries = new long[threads > 1 ? SLOTS : 0];
    }

    boolean has(int ply, long position, long move) {
        return ply < trackedPlies && entries[slot(position, move)] == position + move;
    }

    void set(int ply, long position, long move, boolean busy) {
        if (ply < trackedPlies) {
            entries[slot(position, move)] = busy ? position + move : 0;
        }
    }

    private static int slot(long position, long move) {
        return (int) Rng.derive(position, move) & (SLOTS - 1);
    }
}
