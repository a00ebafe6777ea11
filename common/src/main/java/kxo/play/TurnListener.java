package kxo.play;

import java.time.Duration;
import java.util.Optional;

/** Is told how each turn progresses, on whichever thread that happens. Its methods must not block. */
public interface TurnListener {
    TurnListener NONE = new TurnListener() {};

    default void asked(Game game) {}

    /** The player's time has started: an agent has its thread, or a guest was sent the turn. */
    default void started(Game game, long waitedNanos) {}

    default void replied(Game game, Reply reply, Optional<Duration> time) {}
}
