package kxo.ai.pattern;

/**
 * Does arithmetic on four 16-bit numbers, called lanes, that are packed in one long (SIMD within a register). The longs
 * are added and subtracted with the ordinary operators. A negative lane borrows 1 from the next lane, and that borrow
 * is undone when the lane becomes positive again.
 */
final class Lanes {
    static final int COUNT = 4;

    /**
     * Four lanes that each represent 0 with a bias of 0x8000. In a sum that starts from this value, a lane's top bit is
     * clear exactly when the lane is negative.
     */
    static final long ZEROS = 0x8000_8000_8000_8000L;

    private static final long EVEN = 0x0000_FFFF_0000_FFFFL;

    private Lanes() {}

    /** Returns a long with {@code value} in the given lane and 0 in the other lanes. */
    static long of(int lane, int value) {
        return (long) value << (Short.SIZE * lane);
    }

    /** Returns one lane as an unsigned number. */
    static int get(long lanes, int lane) {
        return (char) (lanes >>> (Short.SIZE * lane));
    }

    /** Applies the ReLU, max(0, x), to each lane of a sum that started from {@link #ZEROS}. The result has no bias. */
    static long relu(long sum) {
        long signs = sum & ZEROS;
        return sum & (signs - (signs >>> (Short.SIZE - 1)));
    }

    /** Packs two weights for {@link #dot}: either the weights of lanes 0 and 2, or the weights of lanes 1 and 3. */
    static long weights(int first, int second) {
        return ((long) first << Integer.SIZE) + second;
    }

    /**
     * Returns the dot product of four lanes and four weights. With k = 2^32, the product (a + b k)(v k + w) has a v + b
     * w in its high 32 bits, so each multiplication handles two lanes.
     */
    static int dot(long lanes, long evenWeights, long oddWeights) {
        return (int) (((lanes & EVEN) * evenWeights + (lanes >>> Short.SIZE & EVEN) * oddWeights) >> Integer.SIZE);
    }
}
