package kxo.base;

import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor.DiscardPolicy;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Creates threads and executors. All threads are daemon threads, so a hung agent can't keep the JVM from exiting. */
public final class Threads {
    private Threads() {}

    public static ThreadFactory named(String name) {
        return task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        };
    }

    public static Thread start(String name, Runnable task) {
        Thread thread = named(name).newThread(task);
        thread.start();
        return thread;
    }

    /** Returns an executor that runs its tasks in order on one thread. The thread exits after an idle second. */
    public static ExecutorService background(String name) {
        BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
        return new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, tasks, named(name), new DiscardPolicy());
    }

    public static Executor guarded(Executor executor, Consumer<Throwable> errors) {
        return task -> executor.execute(guarded(task, errors));
    }

    public static Runnable guarded(Runnable task, Consumer<Throwable> errors) {
        return () -> {
            try {
                task.run();
            } catch (RuntimeException | Error e) {
                errors.accept(e);
            }
        };
    }

    /** Shuts an executor down, and waits for its tasks. Returns false if the timeout passes first. */
    public static boolean shutdownAndAwait(ExecutorService executor, Duration timeout) {
        executor.shutdown();
        try {
            return executor.awaitTermination(timeout.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** Waits for a future and returns its result. If the task failed, rethrows the task's own exception. */
    public static <T> T await(Future<T> result) throws InterruptedException {
        try {
            return result.get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(e.getCause());
        }
    }
}
