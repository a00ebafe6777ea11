package kxo.base;

import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/**
 * Keeps a repeated fault from filling a log. The first few lines pass, and after that one line a minute, which says how
 * many were left out. Not thread-safe.
 */
public final class RateLimitedLog {
    private static final int FREE_LINES = 3;
    private static final Duration QUIET = Duration.ofMinutes(1);

    private final LongSupplier clock;
    private final Consumer<String> sink;
    private int lines;
    private long lastLineAt;
    private long withheld;

    public RateLimitedLog(LongSupplier nanoClock, Consumer<String> sink) {
        this.clock = nanoClock;
        this.sink = sink;
    }

    public void log(String message) {
        long now = clock.getAsLong();
        if (lines >= FREE_LINES && now - lastLineAt < QUIET.toNanos()) {
            withheld++;
            return;
        }
        sink.accept(withheld == 0 ? message : message + " (and " + withheld + " more like it)");
        lines = Math.min(FREE_LINES, lines + 1);
        lastLineAt = now;
        withheld = 0;
    }
}
