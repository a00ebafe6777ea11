package kxo.ai;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import kxo.base.Threads;

/** Runs one search on several threads. The calling thread is worker 0, and interrupts the others when it finishes. */
public final class SearchWorkers {
    public static final int MAX_THREADS = 64;

    /** The smallest search, in nodes, that is worth several threads. A smaller search ends before they can help. */
    public static final long MIN_PARALLEL_NODES = 1 << 14;

    public interface Work {
        void run(int worker) throws InterruptedException;
    }

    private SearchWorkers() {}

    public static int allCores() {
        return Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());
    }

    /** Runs {@code work} on {@code size} threads, and rethrows any worker's exception. */
    public static void run(int size, Work work) throws InterruptedException {
        List<Thread> helpers = new ArrayList<>();
        Executor newThread = task -> helpers.add(Threads.start("search-helper", task));
        CompletableFuture<Void> allEnded = CompletableFuture.completedFuture(null);
        try {
            for (int worker = 1; worker < size; worker++) {
                int number = worker;
                allEnded = CompletableFuture.allOf(
                        allEnded, CompletableFuture.runAsync(() -> help(work, number), newThread));
            }
            work.run(0);
        } finally {
            helpers.forEach(Thread::interrupt);
            // Wait for every worker, so that the caller can safely reuse their contexts. Unlike Thread.join, this
            // method keeps waiting when the caller is interrupted.
            allEnded.exceptionally(failure -> null).join();
        }
        Threads.await(allEnded);
    }

    private static void help(Work work, int worker) {
        try {
            work.run(worker);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }
}
