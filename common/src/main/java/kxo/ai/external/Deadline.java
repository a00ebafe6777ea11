package kxo.ai.external;

import java.time.Duration;
import java.util.function.LongSupplier;

/** The deadline for an external agent's reply, on the clock of the program's {@link Supervisor}. */
public final class Deadline {
    /** Extra time that is granted once, because on a busy machine a punctual reply may not have been read yet. */
    private static final Duration TIME_TO_READ = Duration.ofMillis(50);

    private final LongSupplier clock;
    private long nanos;
    private boolean extended;

    Deadline(Duration wait, LongSupplier nanoClock) {
        clock = nanoClock;
        nanos = clock.getAsLong() + wait.toNanos();
    }

    /** Moves the deadline to {@code wait} from now, unless the deadline is already sooner. */
    public void tighten(Duration wait) {
        nanos = Math.min(nanos, clock.getAsLong() + wait.toNanos());
    }

    long nanosLeft() {
        long now = clock.getAsLong();
        if (now > nanos && !extended) {
            extended = true;
            nanos = now + TIME_TO_READ.toNanos();
        }
        return nanos - now;
    }
}
