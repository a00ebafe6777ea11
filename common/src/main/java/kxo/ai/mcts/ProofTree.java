package kxo.ai.mcts;

import kxo.ai.memory.NodePool;
import kxo.game.Rules;
import kxo.game.Value;

/**
 * Stores the nodes of an {@link MctsSolver}. Each node has statistics and, once proven, a result, both for the side
 * that made the node's move. A node is identified by its index in the {@link NodePool}, and a node's children are
 * consecutive.
 */
final class ProofTree {
    static final int ROOT = 0;
    static final int NODE = 6;

    /** The result of an unproven node. A proven result is negative for a loss, 0 for a draw and positive for a win. */
    static final int UNPROVEN = Integer.MIN_VALUE;

    static final int DRAW = 0;

    private static final int MAX_RESULT = 2 * Rules.MAX_CELLS;
    private static final int VISITS = 0;
    private static final int MEAN = 1;
    private static final int PRIOR = 2;
    private static final int RESULT = 3;
    private static final int FIRST_CHILD = 4;

    /**
     * The offset of a packed field: the move in bits 0 to 9, the number of children in bits 10 to 19, and in bit 20 a
     * flag that some legal moves have no child.
     */
    private static final int STATE = 5;

    private static final int FIELD_MASK = (1 << 10) - 1;
    private static final int COUNT_SHIFT = 10;
    private static final int PARTIAL = 1 << 20;

    private final NodePool pool;
    private int[] ints;

    ProofTree(NodePool pool, long memory) {
        this.pool = pool;
        pool.reset(NODE, memory);
        ints = pool.ints();
        ints[RESULT] = UNPROVEN;
    }

    static int winIn(int plies) {
        return MAX_RESULT - plies;
    }

    /** Returns the number of plies to the end of the game for a won or lost result, including the node's own move. */
    static int plies(int result) {
        return MAX_RESULT - Math.abs(result);
    }

    /** Converts a child's result to its parent's result. For example, a win in 3 plies becomes a loss in 4 plies. */
    static int forParent(int result) {
        return Integer.signum(result) - result;
    }

    /** Gives a node a child for each of the first {@code count} moves. Returns false if memory is used up. */
    boolean addChildren(int node, int[] moves, float[] priors, int count, boolean partial) {
        int first = pool.allocate(NODE * count);
        if (first == NodePool.FULL) {
            return false;
        }
        ints = pool.ints();
        ints[node + FIRST_CHILD] = first;
        ints[node + STATE] = move(node) | count << COUNT_SHIFT | (partial ? PARTIAL : 0);
        for (int i = 0; i < count; i++) {
            int child = child(node, i);
            ints[child + VISITS] = 0;
            ints[child + MEAN] = 0;
            ints[child + PRIOR] = Float.floatToRawIntBits(priors[i]);
            ints[child + RESULT] = UNPROVEN;
            ints[child + STATE] = moves[i];
        }
        return true;
    }

    int child(int node, int index) {
        return ints[node + FIRST_CHILD] + NODE * index;
    }

    int childCount(int node) {
        return ints[node + STATE] >>> COUNT_SHIFT & FIELD_MASK;
    }

    int move(int node) {
        return ints[node + STATE] & FIELD_MASK;
    }

    int visits(int node) {
        return ints[node + VISITS];
    }

    float mean(int node) {
        return Float.intBitsToFloat(ints[node + MEAN]);
    }

    float prior(int node) {
        return Float.intBitsToFloat(ints[node + PRIOR]);
    }

    int result(int node) {
        return ints[node + RESULT];
    }

    Value value(int node) {
        if (!isProven(node)) {
            return Value.UNKNOWN;
        }
        return result(node) == DRAW ? Value.DRAW : isLost(node) ? Value.LOSS : Value.WIN;
    }

    boolean isProven(int node) {
        return result(node) != UNPROVEN;
    }

    boolean isLost(int node) {
        return isProven(node) && result(node) < DRAW;
    }

    void prove(int node, int result) {
        ints[node + RESULT] = result;
    }

    void addVisit(int node, float score) {
        ints[node + MEAN] = Float.floatToRawIntBits(mean(node) + (score - mean(node)) / ++ints[node + VISITS]);
    }

    /** Proves the node if a child wins or every legal move has a proven child. Returns whether the node is proven. */
    boolean proveFromChildren(int node) {
        int best = UNPROVEN;
        boolean incomplete = (ints[node + STATE] & PARTIAL) != 0;
        for (int i = 0; i < childCount(node); i++) {
            best = Math.max(best, result(child(node, i)));
            incomplete |= !isProven(child(node, i));
        }
        if (best > DRAW || !incomplete) {
            prove(node, forParent(best));
        }
        return isProven(node);
    }
}
