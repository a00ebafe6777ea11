package kxo.play;

import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import kxo.base.Threads;

/**
 * The one thread that owns the state of a set of games, so that the state needs no locks, and that thread's clock.
 * Tests substitute an owner that they step by hand.
 */
public interface ScheduledExecutor extends Executor {
    long nanoTime();

    /** Runs a task on this thread after a delay. Running the returned {@code Runnable} cancels the task. */
    Runnable schedule(Runnable task, long delayNanos);

    /** The real {@link ScheduledExecutor}. It does the work of the kernel module's timer and tasklet. */
    final class SingleThread implements ScheduledExecutor, AutoCloseable {
        private final ScheduledExecutorService executor;
        private final Consumer<Throwable> errors;

        /** Whatever a task throws goes to {@code errors}. */
        public SingleThread(String name, Consumer<Throwable> errors) {
            this.errors = errors;
            ScheduledThreadPoolExecutor thread =
                    new ScheduledThreadPoolExecutor(1, Threads.named(name), new ThreadPoolExecutor.DiscardPolicy());
            thread.setRemoveOnCancelPolicy(true);
            executor = thread;
        }

        @Override
        public long nanoTime() {
            return System.nanoTime();
        }

        @Override
        public void execute(Runnable task) {
            executor.execute(Threads.guarded(task, errors));
        }

        @Override
        public Runnable schedule(Runnable task, long delayNanos) {
            Future<?> future = executor.schedule(Threads.guarded(task, errors), delayNanos, TimeUnit.NANOSECONDS);
            return () -> future.cancel(false);
        }

        @Override
        public void close() {
            executor.shutdownNow();
        }
    }
}
