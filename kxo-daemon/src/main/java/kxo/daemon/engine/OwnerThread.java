package kxo.daemon.engine;

import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import kxo.base.Threads;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The real {@link Owner}: what the timer and the tasklet are to the kernel module. */
public final class OwnerThread implements Owner, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(OwnerThread.class);

    private final ScheduledExecutorService executor;

    public OwnerThread() {
        ScheduledThreadPoolExecutor thread =
                new ScheduledThreadPoolExecutor(1, Threads.named("tick"), new ThreadPoolExecutor.DiscardPolicy());
        thread.setRemoveOnCancelPolicy(true);
        executor = thread;
    }

    @Override
    public long nanoTime() {
        return System.nanoTime();
    }

    @Override
    public void execute(Runnable task) {
        executor.execute(logged(task));
    }

    @Override
    public Runnable schedule(Runnable task, long delayNanos) {
        Future<?> future = executor.schedule(logged(task), delayNanos, TimeUnit.NANOSECONDS);
        return () -> future.cancel(false);
    }

    /** An executor keeps a task's exception in a future that nobody reads. */
    private static Runnable logged(Runnable task) {
        return () -> {
            try {
                task.run();
            } catch (RuntimeException | Error e) {
                LOG.error("a task of the tick thread failed", e);
            }
        };
    }

    @Override
    public void close() {
        executor.shutdownNow();
    }
}
