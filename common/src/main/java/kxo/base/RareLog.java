package kxo.base;

import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** Keeps a fault that repeats from filling a log: a few lines, then at most one a minute with a count. For one thread. */
public final class RareLog {
    private static final int FREE_LINES = 3;
    private static final long QUIET_NANOS = TimeUnit.MINUTES.toNanos(1);

    private final LongSupplier clock;
    private final Consumer<String> sink;
    private int lines;
    private long lastLineAt;
    private long withheld;

    public RareLog(LongSupplier nanoClock, Consumer<String> sink) {
        this.clock = nanoClock;
        this.sink = sink;
    }

    public void log(String message) {
        long now = clock.getAsLong();
        if (lines >= FREE_LINES && now - lastLineAt < QUIET_NANOS) {
            withheld++;
            return;
        }
        sink.accept(withheld == 0 ? message : message + " (and " + withheld + " more like it)");
        lines = Math.min(FREE_LINES, lines + 1);
        lastLineAt = now;
        withheld = 0;
    }
}
