package kxo.user.mode;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import kxo.base.Threads;
import org.jspecify.annotations.Nullable;

/** Work off the loop's thread, one piece at a time. Starting another piece, or cancelling, drops the last one's result. */
final class Errand {
    private final Executor background;
    private final Executor loop;
    private @Nullable FutureTask<?> running;

    Errand(Executor background, Executor loop) {
        this.background = background;
        this.loop = loop;
    }

    static Executor thread(String name) {
        return Executors.newSingleThreadExecutor(Threads.named(name));
    }

    <T> void start(Callable<T> work, Consumer<T> done) {
        cancel();
        FutureTask<T> task = new FutureTask<>(work) {
            @Override
            protected void done() {
                if (!isCancelled()) {
                    loop.execute(() -> deliver(this, done));
                }
            }
        };
        running = task;
        background.execute(task);
    }

    private <T> void deliver(FutureTask<T> task, Consumer<T> done) {
        if (task == running) {
            running = null;
            try {
                done.accept(task.get());
            } catch (InterruptedException | ExecutionException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    boolean isRunning() {
        return running != null;
    }

    void cancel() {
        if (running != null) {
            running.cancel(true);
            running = null;
        }
    }
}
