package kxo.ai.solver;

/**
 * Shares out nodes among the defender's moves in one position, as a scheduler shares out time slices. One good move is
 * enough, and the best-ranked move may be a blunder that is very hard to refute. So each move gets a slice of nodes, a
 * quarter as long as the slice before it, and every round of slices is twice as long as the last. The table keeps what
 * a move proved before its slice ran out.
 */
final class NodeSlices {
    /** The nodes in the shortest slice, unless a test wants slices to run out often. */
    static final int SHORTEST = 2048;

    private static final int HALVINGS_PER_MOVE = 2;

    private final long shortest;
    private long longest;

    /** The moves whose slice has run out in this round. */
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

    /** The open moves that may have the next slice. */
    long due(long open) {
        if (nodes() < shortest || (open & ~waiting) == 0) {
            beginRound(2 * longest);
        }
        return open & ~waiting;
    }

    /** The nodes in the next slice. */
    long nodes() {
        return longest >> (HALVINGS_PER_MOVE * Long.bitCount(waiting));
    }

    void ranOut(long move) {
        waiting |= move;
    }
}
