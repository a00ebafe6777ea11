package kxo.user.tools.play;

import java.util.OptionalLong;
import java.util.function.LongSupplier;

/**
 * Measures how much of a guest's turn has passed, in the same way as the daemon does. The clock stops while the
 * daemon's games are held (the resume flag is off). Suspending this process, as with Ctrl+Z, doesn't stop the clock.
 */
final class TurnClock {
    private final LongSupplier nanoTime;
    private long startedAt;
    private OptionalLong heldAt = OptionalLong.empty();

    TurnClock(LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
    }

    void start(long arrivedAt) {
        startedAt = heldAt.orElse(arrivedAt);
    }

    void hold(boolean on) {
        long spent = nanosSpent();
        heldAt = on ? OptionalLong.of(nanoTime.getAsLong()) : OptionalLong.empty();
        startedAt = now() - spent;
    }

    boolean isHeld() {
        return heldAt.isPresent();
    }

    long nanosSpent() {
        return now() - startedAt;
    }

    private long now() {
        return heldAt.orElse(nanoTime.getAsLong());
    }
}
