package kxo.play;

import java.time.Duration;
import java.util.Deque;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import kxo.ai.Agent;
import kxo.ai.SearchContext;
import kxo.base.Threads;

/**
 * A {@link SearchPool} on a thread pool, which does the work of the kernel module's work queue. Cancelling a search
 * interrupts its thread, and every search checks regularly for the interrupt.
 */
public final class SearchThreads implements SearchPool, AutoCloseable {
    private static final int IDLE_SECONDS = 60;
    private static final Duration CLOSE_TIMEOUT = Duration.ofSeconds(3);

    private final ThreadPoolExecutor pool;
    private final ExecutorService closer = Executors.newCachedThreadPool(Threads.named("close"));
    private final Deque<SearchContext> spareContexts = new ConcurrentLinkedDeque<>();
    private final Set<Integer> numbersInUse = ConcurrentHashMap.newKeySet();
    private CompletableFuture<Void> closing = CompletableFuture.completedFuture(null);

    public SearchThreads(int threads) {
        // The queue needs no size limit, because each game waits for at most one search at a time.
        BlockingQueue<Runnable> queue = new LinkedBlockingQueue<>();
        pool = new ThreadPoolExecutor(threads, threads, IDLE_SECONDS, TimeUnit.SECONDS, queue, this::newThread);
        pool.setRejectedExecutionHandler(new ThreadPoolExecutor.DiscardPolicy());
        pool.allowCoreThreadTimeOut(true);
    }

    private Thread newThread(Runnable worker) {
        int number = takeNumber();
        return Threads.named("search-" + number).newThread(() -> {
            worker.run();
            // The thread is ending. Free one SearchContext, so that an idle pool holds no search memory.
            spareContexts.pollLast();
            numbersInUse.remove(number);
        });
    }

    /** Reserves the lowest number that no live thread has. The number is part of the thread's name in the trace. */
    private int takeNumber() {
        int number = 1;
        while (!numbersInUse.add(number)) {
            number++;
        }
        return number;
    }

    @Override
    public Runnable submit(Job job) {
        Future<?> task = pool.submit(() -> {
            SearchContext context = Objects.requireNonNullElseGet(spareContexts.pollFirst(), SearchContext::new);
            try {
                job.run(context);
                return null;
            } finally {
                spareContexts.addFirst(context);
            }
        });
        return () -> task.cancel(true);
    }

    @Override
    public int threads() {
        return pool.getCorePoolSize();
    }

    public synchronized void setThreads(int count) {
        // ThreadPoolExecutor throws if the core size exceeds the maximum size, so the order of the calls matters.
        pool.setMaximumPoolSize(Math.max(count, pool.getCorePoolSize()));
        pool.setCorePoolSize(count);
        pool.setMaximumPoolSize(count);
    }

    @Override
    public void closeInBackground(Agent agent) {
        closing = CompletableFuture.allOf(closing, CompletableFuture.runAsync(agent::close, closer));
    }

    /** Returns a future that completes when the agents have closed. Call this method on the referee's thread. */
    CompletableFuture<Void> closed() {
        return closing;
    }

    /** Cancels all searches, and waits a few seconds at most for the external agents that are still closing. */
    @Override
    public void close() {
        pool.shutdownNow();
        Threads.shutdownAndAwait(closer, CLOSE_TIMEOUT);
    }
}
