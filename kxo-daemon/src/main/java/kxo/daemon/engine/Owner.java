package kxo.daemon.engine;

import java.util.concurrent.Executor;

/** The thread that owns the games, and its clock. Tests put in one that they step by hand. */
public interface Owner extends Executor {
    long nanoTime();

    /** Runs a task on this thread after a while. Running the result calls it off. */
    Runnable schedule(Runnable task, long delayNanos);
}
