package kxo.ai.mcts;

import kxo.ai.memory.NodePool;
import kxo.game.Rules;
import kxo.game.Value;

/**
 * The nodes of a {@link MctsSolver}, each with its statistics and, once proven, its result. Both are from the view of
 * the side that made the node's move. A node is named by its offset in the pool, and its children lie side by side.
 */
final class ProofTree {
    static final int ROOT = 0;
    static final int NODE = 6;

    /** Results order as numbers do: a quick loss, a slow loss, a draw, a slow win, a quick win. */
    static final int UNPROVEN = Integer.MIN_VALUE;

    static final int DRAW = 0;

    private static final int HORIZON = 2 * Rules.MAX_CELLS;
    private static final int VISITS = 0;
    private static final int MEAN = 1;
    private static final int PRIOR = 2;
    private static final int RESULT = 3;
    private static final int FIRST_CHILD = 4;

    /** The move, then the number of children, then a bit that says some moves have no child. */
    private static final int STATE = 5;

    private static final int FIELD = (1 << 10) - 1;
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
        return HORIZON - plies;
    }

    /** The length of a won or lost result, the move that leads to it included. */
    static int plies(int result) {
        return HORIZON - Math.abs(result);
    }

    /** A result as the other side sees it, one ply earlier. */
    static int backedUp(int result) {
        return Integer.signum(result) - result;
    }

    /** Gives a node room for its children, which {@link #setChild} must then fill. False if memory is used up. */
    boolean addChildren(int node, int count, boolean partial) {
        int first = pool.allocate(NODE * count);
        if (first == NodePool.FULL) {
            return false;
        }
        ints = pool.ints();
        ints[node + FIRST_CHILD] = first;
        ints[node + STATE] = move(node) | count << COUNT_SHIFT | (partial ? PARTIAL : 0);
        return true;
    }

    void setChild(int node, int index, int move, float prior) {
        int child = child(node, index);
        ints[child + VISITS] = 0;
        ints[child + MEAN] = 0;
        ints[child + PRIOR] = Float.floatToRawIntBits(prior);
        ints[child + RESULT] = UNPROVEN;
        ints[child + STATE] = move;
    }

    int child(int node, int index) {
        return ints[node + FIRST_CHILD] + NODE * index;
    }

    int children(int node) {
        return ints[node + STATE] >>> COUNT_SHIFT & FIELD;
    }

    int move(int node) {
        return ints[node + STATE] & FIELD;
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

    /** Proves a node if a child wins, or if every move has a child and all are proven. Returns whether it did. */
    boolean proveFromChildren(int node) {
        int best = UNPROVEN;
        boolean open = (ints[node + STATE] & PARTIAL) != 0;
        for (int i = 0; i < children(node); i++) {
            best = Math.max(best, result(child(node, i)));
            open |= !isProven(child(node, i));
        }
        if (best > DRAW || !open) {
            prove(node, backedUp(best));
        }
        return isProven(node);
    }
}
