package kxo.play;

import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import kxo.base.Threads;

/** The real {@link ScheduledExecutor}. It does the work of the kernel module's timer and tasklet. */
public final class SingleThreadScheduledExecutor implements ScheduledExecutor, AutoCloseable {
    private final ScheduledExecutorService executor;
    private final Consumer<Throwable> errors;

    /** Whatever a task throws goes to {@code errors}. */
    public SingleThreadScheduledExecutor(String name, Consumer<Throwable> errors) {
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
