package kxo.ai;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import kxo.base.Threads;
import org.jspecify.annotations.Nullable;

/**
 * Runs one search on several threads. The calling thread is worker 0, and the others are interrupted when it is done.
 */
public final class SearchWorkers {
    public static final int MAX_THREADS = 64;

    /** A search of fewer nodes than this is over before more threads could help. */
    public static final long MIN_PARALLEL_NODES = 1 << 14;

    public interface Work {
        void run(int worker) throws InterruptedException;
    }

    private SearchWorkers() {}

    public static int allCores() {
        return Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());
    }

    /**
     * Returns once every worker has ended, so that none still uses its context. A helper's exception is thrown here.
     */
    public static void run(int size, Work work) throws InterruptedException {
        List<Thread> helpers = new ArrayList<>();
        CompletableFuture<@Nullable Void> fault = new CompletableFuture<>();
        try {
            for (int worker = 1; worker < size; worker++) {
                int number = worker;
                helpers.add(Threads.start(
                        "search-helper", Threads.guarded(() -> help(work, number), fault::completeExceptionally)));
            }
            work.run(0);
        } finally {
            helpers.forEach(Thread::interrupt);
            helpers.forEach(SearchWorkers::join);
        }
        fault.complete(null);
        Threads.await(fault);
    }

    private static void help(Work work, int worker) {
        try {
            work.run(worker);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    /** Waits even if this thread is interrupted, and then restores the interrupt. */
    private static void join(Thread helper) {
        boolean interrupted = false;
        while (helper.isAlive()) {
            try {
                helper.join();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
