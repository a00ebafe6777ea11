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

/**
 * Runs slow jobs for a page, one after another, on a background thread. Jobs are started and cancelled on the UI
 * thread, and their callbacks run on the UI thread too.
 */
public final class BackgroundWorker {
    private final Executor executor;
    private final Executor uiThread;
    private final Set<FutureTask<Runnable>> pending = new HashSet<>();

    public BackgroundWorker(Executor executor, Executor uiThread) {
        this.executor = executor;
        this.uiThread = uiThread;
    }

    /** Starts a job and passes its result to {@code done}. If the job fails, the program exits with an error. */
    public <T> void start(Callable<T> work, Consumer<T> done) {
        start(work, done, cause -> {
            throw new Failure(cause);
        });
    }

    /** Starts a job. {@code failed} receives the message of a {@link Failure} or an I/O error. */
    public <T> void start(Callable<T> work, Consumer<T> done, Consumer<String> failed) {
        FutureTask<Runnable> job = new FutureTask<>(() -> {
            try {
                T result = work.call();
                return () -> done.accept(result);
            } catch (IOException | Failure e) {
                return () -> failed.accept(Failure.reason(e));
            }
        });
        pending.add(job);
        executor.execute(() -> {
            job.run();
            uiThread.execute(() -> deliver(job));
        });
    }

    private void deliver(FutureTask<Runnable> job) {
        try {
            if (pending.remove(job)) {
                // An unexpected exception from the job is a bug, and is rethrown here on the UI thread.
                Threads.await(job).run();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Cancels every unfinished job, and interrupts the running job. The callbacks of those jobs are never called. */
    public void cancel() {
        pending.forEach(job -> job.cancel(true));
        pending.clear();
    }
}
