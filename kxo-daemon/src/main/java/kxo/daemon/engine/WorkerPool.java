package kxo.daemon.engine;

import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import kxo.base.Threads;

/** The real {@link Workers}: what the work queue is to the kernel module. */
public final class WorkerPool implements Workers, AutoCloseable {
    /** How many hung threads are replaced. */
    private static final int MAX_LOST = 64;

    /** A thread that ends takes its trees and tables with it. */
    private static final int IDLE_SECONDS = 60;

    private final int threads;
    private final ThreadPoolExecutor pool;
    private int lost;

    public WorkerPool(int threads) {
        this.threads = threads;
        // The queue needs no bound of its own: each game has one live search at most.
        pool = new ThreadPoolExecutor(
                threads,
                threads,
                IDLE_SECONDS,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                Threads.named("search"),
                new ThreadPoolExecutor.DiscardPolicy());
        pool.allowCoreThreadTimeOut(true);
    }

    @Override
    public void execute(Runnable search) {
        pool.execute(search);
    }

    @Override
    public synchronized void threadIsLost() {
        resize(++lost);
    }

    @Override
    public synchronized void threadIsBack() {
        resize(--lost);
    }

    private void resize(int missing) {
        int size = threads + Math.max(0, Math.min(missing, MAX_LOST));
        pool.setMaximumPoolSize(Math.max(size, pool.getCorePoolSize()));
        pool.setCorePoolSize(size);
        pool.setMaximumPoolSize(size);
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }
}
