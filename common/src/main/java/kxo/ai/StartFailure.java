package kxo.ai;

import kxo.base.Failure;

/** An outside program failed before it had started to play. That calls its game off, unless the program is known to work. */
public final class StartFailure extends Failure {
    public StartFailure(String cause) {
        super("it did not start: " + cause);
    }
}
