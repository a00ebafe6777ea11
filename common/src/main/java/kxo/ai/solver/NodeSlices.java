package kxo.ai.solver;

/**
 * Divides search effort among the defender's moves in one position, like time slices in a round-robin scheduler. The
 * defender needs only one good move, and the highest-ranked move may be a mistake that takes very long to refute.
 *
 * <p>Each move therefore gets a limited number of nodes, called a slice. Within a round, each slice is a quarter of the
 * previous slice. Each round starts with twice the first slice of the previous round. The {@link ProofTable} keeps the
 * results that a move proved before its slice ran out.
 */
final class NodeSlices {
    /** The smallest node limit that a move's search gets. Tests use a lower limit, so that searches often reach it. */
    static final int SHORTEST = 2048;

    private static final int HALVINGS_PER_MOVE = 2;

    private final long shortest;
    private long longest;

    /** The bit set of the moves whose search has reached its node limit in the current round. */
    private long expired;

    NodeSlices(long shortest) {
        this.shortest = shortest;
    }

    void begin() {
        beginRound(shortest);
    }

    private void beginRound(long first) {
        longest = first;
        expired = 0;
    }

    /** Returns the {@code unresolved} moves not yet searched in this round. Starts a new round if necessary. */
    long due(long unresolved) {
        if (nextSliceNodes() < shortest || (unresolved & ~expired) == 0) {
            beginRound(2 * longest);
        }
        return unresolved & ~expired;
    }

    long nextSliceNodes() {
        return longest >> (HALVINGS_PER_MOVE * Long.bitCount(expired));
    }

    void ranOut(long move) {
        expired |= move;
    }
}
