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
    private final String details;

    public PlayerFault(String cause) {
        this(Ending.fault(cause));
    }

    public PlayerFault(Ending ending) {
        this(ending, "");
    }

    /** {@code details} is for a program's author, and may be empty: a likely cause, or the program's stderr. */
    public PlayerFault(Ending ending, String details) {
        super(ending.isForfeit() ? ending.cause() + (details.isEmpty() ? "" : "; " + details) : "it resigns");
        this.ending = ending;
        this.details = details;
    }

    public static PlayerFault timeout(Duration limit) {
        return new PlayerFault(Ending.timeout(limit));
    }

    public Ending ending() {
        return ending.isForfeit() ? ending.withCause(Failure.reason(this)) : ending;
    }

    /** The cause without the details, which are the author's business. */
    public String publicCause() {
        return ending.cause();
    }

    public String details() {
        return details;
    }
}
