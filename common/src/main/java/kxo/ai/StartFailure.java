package kxo.ai;

import kxo.base.Failure;

/** Thrown when an external agent's program fails before its first answer. */
public final class StartFailure extends Failure {
    public StartFailure(String cause) {
        super("it did not start: " + cause);
    }
}
