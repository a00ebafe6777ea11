package kxo.ai;

import java.time.Duration;
import kxo.base.Failure;
import kxo.game.Ending;

/**
 * Thrown by an agent that loses through its own act, such as a resignation, a crash or an illegal move. Any other
 * exception is not the player's fault, and calls the game off.
 */
public final class PlayerFault extends Failure {
    private final Ending ending;

    public PlayerFault(String cause) {
        this(Ending.fault(cause));
    }

    public PlayerFault(Ending ending) {
        super(ending.isForfeit() ? ending.cause() : "it resigns");
        this.ending = ending;
    }

    public static PlayerFault timeout(Duration limit) {
        return new PlayerFault(Ending.timeout(limit));
    }

    public Ending ending() {
        return ending;
    }
}
