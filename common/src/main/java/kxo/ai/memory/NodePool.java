package kxo.ai.memory;

import java.util.Arrays;

/** Allocates the nodes of a Monte Carlo tree from one int array, which grows up to a limit and is reused. */
public final class NodePool {
    /** Returned by {@link #allocate} at the memory limit. Index 0 is never allocated, because it holds the root. */
    public static final int FULL = 0;

    private int[] ints = new int[1024];
    private int used;
    private int limit;

    /** Discards the previous tree, and allocates a root of {@code rootSize} zeros at index 0. */
    public void reset(int rootSize, long maxBytes) {
        used = rootSize;
        limit = (int) Math.min(1 << 30, maxBytes / Integer.BYTES);
        Arrays.fill(ints, 0, rootSize, 0);
    }

    /** Returns the array of nodes. Fetch the array again after {@link #allocate}, which may replace it. */
    public int[] ints() {
        return ints;
    }

    /** Allocates {@code size} ints and returns the index of the first, or {@link #FULL}. The ints are not cleared. */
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
