package kxo.play;

import java.time.Duration;
import java.util.Deque;
import java.util.Objects;
import java.util.Set;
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
 * The real {@link SearchPool}, which does the work of the kernel module's work queue. Cancelling a search interrupts
 * its thread, and every search polls for that.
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

        // The queue needs no bound of its own: each game has one live search at most.
        pool = new ThreadPoolExecutor(
                threads,
                threads,
                IDLE_SECONDS,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                this::newThread,
                new ThreadPoolExecutor.DiscardPolicy());
        pool.allowCoreThreadTimeOut(true);
    }

    /** A thread that ends takes one context with it, so an idle pool holds no tables or trees. */
    private Thread newThread(Runnable worker) {
        int number = takeNumber();
        return Threads.named("search-" + number).newThread(() -> {
            worker.run();
            spareContexts.pollLast();
            numbersInUse.remove(number);
        });
    }

    /** The lowest number that no living thread has, which tells the threads apart in a trace. */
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
            run(job);
            return null;
        });
        return () -> task.cancel(true);
    }

    private void run(Job job) throws InterruptedException {
        SearchContext context = Objects.requireNonNullElseGet(spareContexts.pollFirst(), SearchContext::new);
        try {
            job.run(context);
        } finally {
            spareContexts.addFirst(context);
        }
    }

    @Override
    public int threads() {
        return pool.getCorePoolSize();
    }

    public synchronized void setThreads(int count) {
        // The executor refuses a core size above its maximum, even for a moment.
        pool.setMaximumPoolSize(Math.max(count, pool.getCorePoolSize()));
        pool.setCorePoolSize(count);
        pool.setMaximumPoolSize(count);
    }

    @Override
    public void closeInBackground(Agent agent) {
        closing = CompletableFuture.allOf(closing, CompletableFuture.runAsync(agent::close, closer));
    }

    /** Completes when the agents that have been dismissed so far have closed. For the tick thread. */
    CompletableFuture<Void> closed() {
        return closing;
    }

    /** Cancels the searches, and gives the dismissed agents a moment to close. */
    @Override
    public void close() {
        pool.shutdownNow();
        Threads.shutdownAndAwait(closer, CLOSE_TIMEOUT);
    }
}
