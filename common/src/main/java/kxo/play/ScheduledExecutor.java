package kxo.play;

import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import kxo.base.Threads;

/**
 * A single-threaded executor with a clock. Only the executor's thread reads and changes the referees and their games,
 * so they need no locks. Tests substitute an implementation whose clock they advance by hand.
 */
public interface ScheduledExecutor extends Executor {
    long nanoTime();

    /** Schedules a task to run after a delay. Returns a {@code Runnable} that cancels the task. */
    Runnable schedule(Runnable task, long delayNanos);

    /** The real implementation. The daemon's tick thread uses it in place of the kernel module's timer and tasklet. */
    final class SingleThread implements ScheduledExecutor, AutoCloseable {
        private final ScheduledThreadPoolExecutor executor;
        private final Consumer<Throwable> errors;

        public SingleThread(String name, Consumer<Throwable> errors) {
            this.errors = errors;
            executor = new ScheduledThreadPoolExecutor(1, Threads.named(name), new ThreadPoolExecutor.DiscardPolicy());
            executor.setRemoveOnCancelPolicy(true);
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
