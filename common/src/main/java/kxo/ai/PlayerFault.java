package kxo.ai;

import java.time.Duration;
import kxo.base.Failure;
import kxo.game.Ending;

/**
 * Thrown by an agent that loses the game through its own act, such as a resignation, a crash or an illegal move. Any
 * other exception from an agent calls the game off instead.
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

    /** Creates a fault. {@code details} is optional text for the program's author, such as the end of its stderr. */
    public PlayerFault(Ending ending, String details) {
        super(ending.isForfeit() ? ending.cause() + (details.isEmpty() ? "" : "; " + details) : "the agent resigns");
        this.ending = ending;
        this.details = details;
    }

    public static PlayerFault timeout(Duration limit) {
        return new PlayerFault(Ending.timeout(limit));
    }

    public Ending ending() {
        return ending.isForfeit() ? ending.withCause(Failure.reason(this)) : ending;
    }

    /** Returns the cause without the details, which only the program's author should see. */
    public String publicCause() {
        return ending.cause();
    }

    public String details() {
        return details;
    }
}
