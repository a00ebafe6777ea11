package kxo.ai.mcts;

/**
 * Finds the child with the highest upper confidence bound, by a knock-out tournament among a node's children.
 *
 * <p>A visit changes the statistics of one child, so replaying only that child's matches finds the new winner, in log n
 * steps and without a branch on the data. A visit also slightly changes the logarithm that all the bounds share. That
 * logarithm is refreshed only when the parent's visits have grown by a quarter.
 *
 * <p>A child's key is the float bits of its bound, which compare like ints, with the child's number in the lowest bits.
 */
final class TournamentTree {
    private static final int SPREAD = 0;
    private static final int STALE_AT = 1;

    /** Match k is at this offset plus k, and is played between 2k and 2k + 1. */
    private static final int MATCHES = 1;

    /** The logarithm is refreshed when the parent's visits have grown by one part in this many. */
    private static final int REFRESH_GROWTH = 4;

    private TournamentTree() {}

    /** The places in the first round: a power of two, so every child plays the same number of matches. */
    static int width(int children) {
        return 1 << (Integer.SIZE - Integer.numberOfLeadingZeros(children - 1));
    }

    static int size(int children) {
        return MATCHES + 2 * width(children);
    }

    static boolean isStale(int[] tree, int first, int children, int parentVisits) {
        return parentVisits >= tree[first + PlainUct.NODE * children + STALE_AT];
    }

    /** Plays the whole tournament again, among the nodes that start at {@code first}, and returns the winning node. */
    static int rebuild(int[] tree, int first, int children, int parentVisits) {
        int ranking = first + PlainUct.NODE * children;
        float spread = (float) Math.sqrt(2 * Math.log(parentVisits));
        tree[ranking + SPREAD] = Float.floatToRawIntBits(spread);
        tree[ranking + STALE_AT] = parentVisits + 1 + parentVisits / REFRESH_GROWTH;
        int width = width(children);
        int matches = ranking + MATCHES;
        for (int child = 0; child < width; child++) {
            int node = first + PlainUct.NODE * child;
            tree[matches + width + child] = child < children
                    ? key(spread, tree[node + PlainUct.POINTS], tree[node + PlainUct.VISITS], width, child)
                    : 0;
        }
        for (int match = width - 1; match > 0; match--) {
            tree[matches + match] = Math.max(tree[matches + 2 * match], tree[matches + 2 * match + 1]);
        }
        return winner(first, width, tree[matches + 1]);
    }

    /** Replays the matches of one child, which now has these points and visits, and returns the winning node. */
    static int replay(int[] tree, int first, int children, int child, int points, int visits) {
        int ranking = first + PlainUct.NODE * children;
        int width = width(children);
        int key = key(Float.intBitsToFloat(tree[ranking + SPREAD]), points, visits, width, child);
        int matches = ranking + MATCHES;
        for (int match = width + child; match > 1; match >>>= 1) {
            tree[matches + match] = key;
            key = Math.max(key, tree[matches + (match ^ 1)]);
        }
        return winner(first, width, key);
    }

    private static int winner(int first, int width, int key) {
        return first + PlainUct.NODE * (key & (width - 1));
    }

    private static int key(float spread, int points, int visits, int width, int child) {
        // In this form, the processor can take the square root and divide at the same time.
        float bound = (0.5f * points + spread * (float) Math.sqrt((float) visits)) * (1f / visits);
        return (Float.floatToRawIntBits(bound) & -width) | child;
    }
}
