package kxo.user.viewer.terminal;

import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import kxo.base.Failure;
import kxo.base.Threads;

/** Runs jobs one after another, off the screen's thread. The result of each comes back to that thread as a message. */
public final class BackgroundWorker {
    private final Executor thread;
    private final Executor loop;
    private final Set<FutureTask<Runnable>> wanted = new HashSet<>();

    public BackgroundWorker(Executor thread, Executor loop) {
        this.thread = thread;
        this.loop = loop;
    }

    /** A job that fails ends the program, with its message. */
    public <T> void start(Callable<T> work, Consumer<T> done) {
        start(work, done, cause -> {
            throw new Failure(cause);
        });
    }

    /** {@code failed} hears of a {@link Failure} or an I/O error. Anything else is a bug, and is thrown on the loop. */
    public <T> void start(Callable<T> work, Consumer<T> done, Consumer<String> failed) {
        FutureTask<Runnable> job = new FutureTask<>(() -> {
            try {
                T result = work.call();
                return () -> done.accept(result);
            } catch (IOException | Failure e) {
                return () -> failed.accept(Failure.reason(e));
            }
        });
        wanted.add(job);
        thread.execute(() -> {
            job.run();
            loop.execute(() -> deliver(job));
        });
    }

    private void deliver(FutureTask<Runnable> job) {
        try {
            if (wanted.remove(job)) {
                Threads.await(job).run();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Interrupts the jobs so far. Their results are never delivered. */
    public void cancel() {
        wanted.forEach(job -> job.cancel(true));
        wanted.clear();
    }
}
