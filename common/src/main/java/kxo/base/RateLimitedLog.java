package kxo.base;

import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/**
 * Keeps a repeated error from filling a log. The first three messages are logged. After that, at most one message a
 * minute is logged, together with the number of suppressed messages. Not thread-safe.
 */
public final class RateLimitedLog {
    private static final int BURST_LINES = 3;
    private static final Duration MIN_INTERVAL = Duration.ofMinutes(1);

    private final LongSupplier clock;
    private final Consumer<String> sink;
    private int lines;
    private long lastLineAt;
    private long suppressed;

    public RateLimitedLog(LongSupplier nanoClock, Consumer<String> sink) {
        this.clock = nanoClock;
        this.sink = sink;
    }

    public void log(String message) {
        long now = clock.getAsLong();
        if (lines >= BURST_LINES && now - lastLineAt < MIN_INTERVAL.toNanos()) {
            suppressed++;
            return;
        }
        sink.accept(suppressed == 0 ? message : message + " (and " + suppressed + " more like it)");
        lines = Math.min(BURST_LINES, lines + 1);
        lastLineAt = now;
        suppressed = 0;
    }
}
