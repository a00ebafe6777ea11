package kxo.base;

/**
 * The SplitMix64 random number generator. kxo has its own generator because a seed must give the same games on every
 * Java version, and the JDK may change its algorithms.
 */
public final class Rng {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private long state;

    public Rng(long seed) {
        state = seed;
    }

    /** Derives the seed of an independent random sequence from a parent seed and an index, such as a ply number. */
    public static long derive(long seed, long index) {
        return mix(mix(seed + GOLDEN_GAMMA) + index * GOLDEN_GAMMA);
    }

    /** Hashes 64 bits with SplitMix64's finalizer, so that each input bit affects every output bit. */
    public static long mix(long bits) {
        long z = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }

    /** Steps a linear congruential generator. Hot loops use this method to keep the state in a local variable. */
    public static long step(long state) {
        return state * 6364136223846793005L + 1442695040888963407L;
    }

    /** Maps the high 32 bits of {@code bits} to the range 0 to {@code bound - 1}, without a slow division. */
    public static int scale(long bits, int bound) {
        // Read the bits as a fraction of 2^32, and multiply by the bound: 0x80000000 with a bound of 10 gives 5.
        return (int) (((bits >>> 32) * bound) >>> 32);
    }

    public long nextLong() {
        state += GOLDEN_GAMMA;
        return mix(state);
    }

    public int nextInt(int bound) {
        return scale(nextLong(), bound);
    }

    public double nextDouble() {
        return (nextLong() >>> 11) * 0x1.0p-53;
    }

    /** Shuffles the first {@code count} values in place, with the Fisher-Yates algorithm. */
    public void shuffle(int[] values, int count) {
        for (int i = count - 1; i > 0; i--) {
            int other = nextInt(i + 1);
            int value = values[i];
            values[i] = values[other];
            values[other] = value;
        }
    }
}
