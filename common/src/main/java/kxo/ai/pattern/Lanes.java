package kxo.ai.pattern;

/**
 * Does arithmetic on four 16-bit numbers, called lanes, that are packed in one long (SIMD within a register). One
 * ordinary addition or subtraction of two longs works on all four lanes at once. A lane that drops below 0 borrows 1
 * from the lane above it. The borrow is undone when the lower lane is no longer negative.
 */
final class Lanes {
    static final int COUNT = 4;

    /**
     * The start value for a sum that may be negative. Each lane stores a number x as x + 0x8000. The top bit of the
     * lane is then clear exactly when x is negative.
     */
    static final long ZEROS = 0x8000_8000_8000_8000L;

    private static final long EVEN = 0x0000_FFFF_0000_FFFFL;

    private Lanes() {}

    static long of(int lane, int value) {
        return (long) value << (Short.SIZE * lane);
    }

    /** Returns one lane as an unsigned number. */
    static int get(long lanes, int lane) {
        return (char) (lanes >>> (Short.SIZE * lane));
    }

    /** Applies the ReLU, max(0, x), to each lane of a sum that started from {@link #ZEROS}, and removes that offset. */
    static long relu(long sum) {
        long signs = sum & ZEROS;
        return sum & (signs - (signs >>> (Short.SIZE - 1)));
    }

    /** Packs two weights for {@link #dot}: either the weights of lanes 0 and 2, or the weights of lanes 1 and 3. */
    static long weights(int first, int second) {
        return ((long) first << Integer.SIZE) + second;
    }

    /**
     * Returns the dot product of four lanes and four weights. Each multiplication handles two lanes. With lanes a and
     * b, weights v and w, and k = 2^32, the product is {@code (a + b*k) * (v*k + w)}. Its high 32 bits hold {@code a*v
     * + b*w}.
     */
    static int dot(long lanes, long evenWeights, long oddWeights) {
        return (int) (((lanes & EVEN) * evenWeights + (lanes >>> Short.SIZE & EVEN) * oddWeights) >> Integer.SIZE);
    }
}
