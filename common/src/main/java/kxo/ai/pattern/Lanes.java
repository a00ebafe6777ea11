package kxo.ai.pattern;

/**
 * Arithmetic on four 16-bit numbers in one long, so that one instruction does the work of four. A negative lane borrows
 * from the next, so longs are simply added and subtracted.
 */
final class Lanes {
    static final int COUNT = 4;

    /** Zero in each lane of a sum whose signs are wanted. With this offset, a lane's top bit gives its sign. */
    static final long ZEROS = 0x8000_8000_8000_8000L;

    private static final long EVEN = 0x0000_FFFF_0000_FFFFL;

    private Lanes() {}

    /** The value in one lane, and zero in the others. */
    static long of(int lane, int value) {
        return (long) value << (Short.SIZE * lane);
    }

    /** One lane, read without a sign. */
    static int get(long lanes, int lane) {
        return (char) (lanes >>> (Short.SIZE * lane));
    }

    /** The rectifier (ReLU): takes a sum that began as {@link #ZEROS}, and sets its negative lanes to zero. */
    static long positive(long sum) {
        long signs = sum & ZEROS;
        return sum & (signs - (signs >>> (Short.SIZE - 1)));
    }

    /** The weights of the two even lanes, or of the two odd lanes, as {@link #dot} wants them. */
    static long weights(int first, int second) {
        return ((long) first << Integer.SIZE) + second;
    }

    /** The dot product. The weights are in reverse order, so long multiplication sums their products in its top half. */
    static int dot(long lanes, long evenWeights, long oddWeights) {
        return (int) (((lanes & EVEN) * evenWeights + (lanes >>> Short.SIZE & EVEN) * oddWeights) >> Integer.SIZE);
    }
}
