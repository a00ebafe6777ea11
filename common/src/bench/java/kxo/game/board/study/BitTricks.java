package kxo.game.board.study;

/** Counting bits, and the remainder by three without a division. */
public final class BitTricks {
    private static final int EVEN_BITS = 0x55555555;

    private BitTricks() {}

    /** Subtracting one flips the lowest set bit and the zeros below it, so each round clears one bit. */
    public static int popcountByClearing(int bits) {
        int count = 0;
        for (int rest = bits; rest != 0; rest &= rest - 1) {
            count++;
        }
        return count;
    }

    /** A nibble n has n - n/2 - n/4 - n/8 bits. Neighbouring nibbles are then added, and one product sums the bytes. */
    public static int popcountByNibbles(int bits) {
        int nibbles = bits - (bits >>> 1 & 0x77777777) - (bits >>> 2 & 0x33333333) - (bits >>> 3 & 0x11111111);
        int bytes = (nibbles + (nibbles >>> 4)) & 0x0F0F0F0F;
        return (bytes * 0x01010101) >>> 24;
    }

    /**
     * The unsigned value mod 3. An even bit is worth 1 mod 3 and an odd bit 2; adding twice the odd ones, where the
     * study subtracts them, keeps the sum from going negative. Up to 48, dividing by 3 is multiplying by 43/128.
     */
    public static int mod3(int bits) {
        int sum = Integer.bitCount(bits & EVEN_BITS) + 2 * Integer.bitCount(bits & ~EVEN_BITS);
        return sum - 3 * ((sum * 43) >>> 7);
    }
}
