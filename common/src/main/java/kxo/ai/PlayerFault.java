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
    private final String stderr;

    public PlayerFault(String cause) {
        this(Ending.fault(cause));
    }

    public PlayerFault(Ending ending) {
        this(ending, "");
    }

    /** {@code stderr} is a sentence that quotes a program's stderr, or is empty. */
    public PlayerFault(Ending ending, String stderr) {
        super(ending.isForfeit() ? ending.cause() + (stderr.isEmpty() ? "" : "; " + stderr) : "it resigns");
        this.ending = ending;
        this.stderr = stderr;
    }

    public static PlayerFault timeout(Duration limit) {
        return new PlayerFault(Ending.timeout(limit));
    }

    public Ending ending() {
        return ending.isForfeit() ? ending.withCause(Failure.reason(this)) : ending;
    }

    /** The cause without the program's stderr, which is its author's business. */
    public String publicCause() {
        return ending.cause();
    }

    public String stderr() {
        return stderr;
    }
}
