package kxo.user.tools.play;

import java.util.OptionalLong;
import java.util.function.LongSupplier;

/** The daemon's clock for a guest's turn. It stands while the games are held, but runs on while this process is suspended. */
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
