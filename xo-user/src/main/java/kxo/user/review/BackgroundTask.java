package kxo.user.review;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import kxo.base.Threads;

/**
 * Runs one job at a time in the background, and hands its result to the event loop. Starting another job cancels the
 * last, whose result is then never delivered.
 */
public final class BackgroundTask {
    private final Executor background;
    private final Executor loop;
    private Future<?> running = CompletableFuture.completedFuture(null);

    public BackgroundTask(Executor background, Executor loop) {
        this.background = background;
        this.loop = loop;
    }

    public <T> void start(Callable<T> work, Consumer<T> done) {
        cancel();
        FutureTask<T> task = new FutureTask<>(work);
        running = task;
        background.execute(() -> {
            task.run();
            loop.execute(() -> deliver(task, done));
        });
    }

    private <T> void deliver(Future<T> task, Consumer<T> done) {
        try {
            if (task == running) {
                done.accept(Threads.await(task));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    public void cancel() {
        running.cancel(true);
        running = CompletableFuture.completedFuture(null);
    }
}
