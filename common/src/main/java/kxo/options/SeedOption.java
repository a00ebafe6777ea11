package kxo.options;

import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option {@code --seed}. */
public final class SeedOption {
    /** A random seed is below this, so it is easy to copy, and exact in JSON readers that use doubles. */
    private static final long RANDOM_SEEDS = 1_000_000_000;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The same seed and options give the same moves. Default: random.")
    private @Nullable Long seed;

    private long defaultSeed = ThreadLocalRandom.current().nextLong(RANDOM_SEEDS);

    public long seed() {
        return seed == null ? defaultSeed : seed;
    }

    void setDefault(long value) {
        defaultSeed = value;
    }
}
