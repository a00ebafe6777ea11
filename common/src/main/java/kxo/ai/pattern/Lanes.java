package kxo.ai.pattern;

/**
 * Arithmetic on four 16-bit numbers in one long, so that one instruction does the work of four. Whole longs are added and
 * subtracted as usual. A negative lane then borrows from the next lane, and repays it on becoming positive.
 */
final class Lanes {
    static final int COUNT = 4;

    /** Four zeros, each offset by 0x8000. In a sum that starts from these, a negative lane has its top bit clear. */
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

    /** Packs the weights of lanes 0 and 2, or of lanes 1 and 3, for {@link #dot}. */
    static long weights(int first, int second) {
        return ((long) first << Integer.SIZE) + second;
    }

    /** The dot product. Each multiplication leaves the sum of two lanes' products in the top half of the long. */
    static int dot(long lanes, long evenWeights, long oddWeights) {
        return (int) (((lanes & EVEN) * evenWeights + (lanes >>> Short.SIZE & EVEN) * oddWeights) >> Integer.SIZE);
    }
}
