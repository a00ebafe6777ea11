package kxo.ai.memory;

import java.util.Arrays;

/**
 * One int array that holds a whole Monte Carlo tree. The array grows up to a limit, and is kept for the next search.
 */
public final class NodePool {
    /** What {@link #allocate} gives when the limit is reached. No block starts here: it is the root's place. */
    public static final int FULL = 0;

    private int[] ints = new int[1024];
    private int used;
    private int limit;

    /** Drops the tree, leaving only a zeroed root of {@code rootSize} ints. */
    public void reset(int rootSize, long maxBytes) {
        used = rootSize;
        limit = (int) Math.min(1 << 30, maxBytes / Integer.BYTES);
        Arrays.fill(ints, 0, rootSize, 0);
    }

    /** The array, which an allocation may replace. */
    public int[] ints() {
        return ints;
    }

    /** The start of a block of {@code size} ints, whose contents are left over from earlier trees. */
    public int allocate(int size) {
        if (used + size > limit) {
            return FULL;
        }
        if (used + size > ints.length) {
            ints = Arrays.copyOf(ints, (int) Math.min(limit, 2L * ints.length + size));
        }
        used += size;
        return used - size;
    }
}
