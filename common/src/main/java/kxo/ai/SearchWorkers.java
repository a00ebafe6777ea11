package kxo.ai;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import kxo.base.Threads;
import org.jspecify.annotations.Nullable;

/** Several threads on one search. The caller's is member 0, and the others are interrupted once it is done. */
public final class SearchWorkers {
    public static final int MAX_THREADS = 64;

    /** Less work than this is done before other threads would be of help. */
    public static final long MIN_PARALLEL_NODES = 1 << 14;

    public interface Work {
        void run(int worker) throws InterruptedException;
    }

    private SearchWorkers() {}

    public static int allCores() {
        return Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());
    }

    /** Returns when all have ended, so that nothing of theirs is still in use. What a helper threw is thrown here. */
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

    /** Waits even if this thread is interrupted meanwhile, which it then still is. */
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
