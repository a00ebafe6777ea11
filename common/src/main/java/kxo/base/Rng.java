package kxo.base;

/**
 * Random numbers by SplitMix64. The JDK may change its own generators, and a seed must give the same games everywhere.
 */
public final class Rng {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private long state;

    public Rng(long seed) {
        state = seed;
    }

    /** The seed of an independent stream, named by {@code branch}. */
    public static long derive(long seed, long branch) {
        return mix(mix(seed + GOLDEN_GAMMA) + branch * GOLDEN_GAMMA);
    }

    /** Spreads every bit of the input over the whole result. */
    public static long mix(long bits) {
        long z = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }

    /** One step of a linear congruential generator, for loops that keep their state in a register. */
    public static long step(long state) {
        return state * 6364136223846793005L + 1442695040888963407L;
    }

    /** Maps the high half of {@code bits} to 0..bound-1 by a multiplication, in place of a division. */
    public static int scale(long bits, int bound) {
        return (int) (((bits >>> 32) * bound) >>> 32);
    }

    public long nextLong() {
        state += GOLDEN_GAMMA;
        return mix(state);
    }

    public int nextInt(int bound) {
        return scale(nextLong(), bound);
    }

    /** A number that is at least 0 and less than 1. */
    public double nextDouble() {
        return (nextLong() >>> 11) * 0x1.0p-53;
    }

    /** A Fisher-Yates shuffle of the first {@code count} values. */
    public void shuffle(int[] values, int count) {
        for (int i = count - 1; i > 0; i--) {
            int other = nextInt(i + 1);
            int value = values[i];
            values[i] = values[other];
            values[other] = value;
        }
    }
}
