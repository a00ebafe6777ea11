package kxo.options;

import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option {@code --seed}, which makes games reproducible. */
public final class SeedOption {
    /** Random seeds are small, so that they are easy to copy and stay exact in JSON parsers that use doubles. */
    private static final long RANDOM_SEED_BOUND = 1_000_000_000;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The same seed and options give the same moves. Default: random.")
    private @Nullable Long seed;

    private final long defaultSeed = ThreadLocalRandom.current().nextLong(RANDOM_SEED_BOUND);

    public long seed() {
        return seed == null ? defaultSeed : seed;
    }
}
