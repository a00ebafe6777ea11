package kxo.ai.mcts;

/**
 * Finds the child with the highest upper confidence bound for {@link PlainUct}. A tournament tree is a binary tree
 * whose leaves are the children. Each inner node, called a match, holds the larger of its two inputs.
 *
 * <p>A visit changes the statistics of only one child. Only the matches above that child are recomputed, which takes
 * log n steps for n children. Every bound also depends on the logarithm of the parent's visit count. That logarithm
 * changes slowly, so it is updated only when the count has grown by a quarter.
 *
 * <p>Each bound is a float whose bits are stored in an int. For positive floats, these ints have the same order as the
 * floats. The lowest bits are replaced by the child's index, so the largest int also identifies its child.
 */
final class TournamentTree {
    private static final int EXPLORATION = 0;
    private static final int STALE_AT = 1;

    /**
     * The offset of the tree's entries. As in a binary heap, the entries are numbered from 1, and an inner entry k
     * holds the larger of the entries 2k and 2k + 1.
     */
    private static final int MATCHES = 1;

    /** All bounds are recomputed each time the parent's visit count grows by a quarter (1 / this number). */
    private static final int REFRESH_GROWTH = 4;

    private TournamentTree() {}

    /** Returns the number of leaves of the tournament tree: the number of children, rounded up to a power of two. */
    static int width(int children) {
        return 1 << (Integer.SIZE - Integer.numberOfLeadingZeros(children - 1));
    }

    static int size(int children) {
        return MATCHES + 2 * width(children);
    }

    static boolean isStale(int[] tree, int first, int children, int parentVisits) {
        return parentVisits >= tree[first + PlainUct.NODE * children + STALE_AT];
    }

    /** Recomputes the bound of every child, and returns the child node with the highest bound. */
    static int rebuild(int[] tree, int first, int children, int parentVisits) {
        int header = first + PlainUct.NODE * children;
        float exploration = (float) Math.sqrt(2 * Math.log(parentVisits));
        tree[header + EXPLORATION] = Float.floatToRawIntBits(exploration);
        tree[header + STALE_AT] = parentVisits + 1 + parentVisits / REFRESH_GROWTH;
        int width = width(children);
        int matches = header + MATCHES;
        for (int child = 0; child < width; child++) {
            int node = first + PlainUct.NODE * child;
            tree[matches + width + child] = child < children
                    ? key(exploration, tree[node + PlainUct.POINTS], tree[node + PlainUct.VISITS], width, child)
                    : 0;
        }
        for (int match = width - 1; match > 0; match--) {
            tree[matches + match] = Math.max(tree[matches + 2 * match], tree[matches + 2 * match + 1]);
        }
        return winner(first, width, tree[matches + 1]);
    }

    /** Updates the bound of one child from its new points and visits, and returns the node with the highest bound. */
    static int replay(int[] tree, int first, int children, int child, int points, int visits) {
        int header = first + PlainUct.NODE * children;
        int width = width(children);
        int key = key(Float.intBitsToFloat(tree[header + EXPLORATION]), points, visits, width, child);
        int matches = header + MATCHES;
        for (int match = width + child; match > 1; match >>>= 1) {
            tree[matches + match] = key;
            key = Math.max(key, tree[matches + (match ^ 1)]);
        }
        return winner(first, width, key);
    }

    private static int winner(int first, int width, int key) {
        return first + PlainUct.NODE * (key & (width - 1));
    }

    private static int key(float exploration, int points, int visits, int width, int child) {
        // This is UCB1, mean + exploration / sqrt(visits), rearranged so that the processor can compute the square root
        // and the division in parallel.
        float bound = (0.5f * points + exploration * (float) Math.sqrt((float) visits)) * (1f / visits);
        return (Float.floatToRawIntBits(bound) & -width) | child;
    }
}
