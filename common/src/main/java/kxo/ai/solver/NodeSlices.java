package kxo.ai.solver;

/**
 * Shares out the nodes among the defender's moves in one position. One good move is enough, and the likeliest may be a
 * blunder that is very hard to refute. So the moves take turns: each gets a quarter of the nodes of the one before, and
 * every round is twice as long as the last. The table keeps what a move proved before its turn ran out.
 */
final class NodeSlices {
    /** The nodes of the shortest turn, unless a test wants turns to run out often. */
    static final int SHORTEST = 2048;

    private static final int HALVINGS_PER_MOVE = 2;

    private final long shortest;
    private long longest;

    /** The moves whose turn has run out in this round. */
    private long waiting;

    NodeSlices(long shortest) {
        this.shortest = shortest;
    }

    void begin() {
        beginRound(shortest);
    }

    private void beginRound(long first) {
        longest = first;
        waiting = 0;
    }

    /** Those of the open moves that may have the next turn. */
    long due(long open) {
        if (nodes() < shortest || (open & ~waiting) == 0) {
            beginRound(2 * longest);
        }
        return open & ~waiting;
    }

    /** The length of that turn. */
    long nodes() {
        return longest >> (HALVINGS_PER_MOVE * Long.bitCount(waiting));
    }

    void ranOut(long move) {
        waiting |= move;
    }
}
