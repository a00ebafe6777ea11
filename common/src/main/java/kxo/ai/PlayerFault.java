package kxo.ai;

import java.time.Duration;
import kxo.base.Failure;
import kxo.game.Ending;

/** What an agent throws to say that it has lost by its own act. Anything else that an agent throws is our failure. */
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
