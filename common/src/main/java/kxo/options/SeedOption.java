package kxo.options;

import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.Option;

/** {@code --seed}. */
public final class SeedOption {
    /** Short enough to copy by hand, and to survive JSON readers that keep numbers as doubles. */
    private static final long RANDOM_SEEDS = 1_000_000_000;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The same seed and options give the same moves. Default: random.")
    private long seed = ThreadLocalRandom.current().nextLong(RANDOM_SEEDS);

    public long seed() {
        return seed;
    }
}
