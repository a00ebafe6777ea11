package kxo.play;

import java.util.concurrent.Executor;

/**
 * The one thread that owns the state of a set of games, so that the state needs no locks, and that thread's clock.
 * Tests substitute an owner that they step by hand.
 */
public interface ScheduledExecutor extends Executor {
    long nanoTime();

    /** Runs a task on this thread after a delay. Running the returned {@code Runnable} cancels the task. */
    Runnable schedule(Runnable task, long delayNanos);
}
