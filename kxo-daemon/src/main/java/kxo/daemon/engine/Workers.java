package kxo.daemon.engine;

import java.util.concurrent.Executor;

/** Runs searches off the owner thread, first come first served. */
public interface Workers extends Executor {
    /** A cancelled search is still running, so its thread can't be counted on. */
    default void threadIsLost() {}

    /** That search has returned after all. */
    default void threadIsBack() {}
}
