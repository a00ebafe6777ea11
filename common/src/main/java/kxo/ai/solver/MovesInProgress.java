package kxo.ai.solver;

import kxo.base.Rng;

/**
 * The moves that threads are searching now, so that other threads can choose different moves. There are no locks, since
 * a lost update only wastes work.
 */
final class MovesInProgress {
    private static final int SLOTS = 1 << 12;

    /** Threads keep out of each other's moves only this near the root, where a move is much work. */
    private static final int SHARED_PLIES = 14;

    private final int sharedPlies;
    private final long[] marks;

    MovesInProgress(int threads) {
        sharedPlies = threads > 1 ? SHARED_PLIES : 0;
        marks = new long[threads > 1 ? SLOTS : 0];
    }

    boolean has(int ply, long position, long move) {
        return ply < sharedPlies && marks[slot(position, move)] == position + move;
    }

    void set(int ply, long position, long move, boolean busy) {
        if (ply < sharedPlies) {
            marks[slot(position, move)] = busy ? position + move : 0;
        }
    }

    private static int slot(long position, long move) {
        return (int) Rng.derive(position, move) & (SLOTS - 1);
    }
}
