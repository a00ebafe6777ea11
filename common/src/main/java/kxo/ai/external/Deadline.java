package kxo.ai.external;

import java.time.Duration;
import java.util.function.LongSupplier;

/** The deadline for an external agent's reply, on the clock of the program's {@link Supervisor}. */
public final class Deadline {
    /** When the deadline passes, it is extended once by this time, in case a reply has arrived but is still unread. */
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
