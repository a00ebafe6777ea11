package kxo.daemon.guest;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.function.IntSupplier;
import kxo.ai.Agent;
import kxo.ai.SearchContext;
import kxo.play.SearchPool;

/**
 * A fair queue for the searches of agents that play against guests. The queue serves the guests' Unix accounts in
 * round-robin order. Used only on the tick thread.
 */
final class GuestSearches {
    private final SearchPool pool;
    private final Executor executor;
    private final IntSupplier ownBoards;

    /** The queued searches of each account. The map's first entry is the account that is served next. */
    private final Map<String, Queue<Search>> waiting = new LinkedHashMap<>();

    /** The searches that have been submitted to the shared pool, each with the action that cancels it. */
    private final Map<Search, Runnable> running = new HashMap<>();

    private record Search(String account, SearchPool.Job job) {}

    GuestSearches(SearchPool pool, Executor executor, IntSupplier ownBoards) {
        this.pool = pool;
        this.executor = executor;
        this.ownBoards = ownBoards;
    }

    /** Returns a {@link SearchPool} that queues every submitted search under this account. */
    SearchPool of(String account) {
        return new SearchPool() {
            @Override
            public Runnable submit(Job job) {
                Search search = new Search(account, job);
                waiting.computeIfAbsent(account, unused -> new ArrayDeque<>()).add(search);
                startNext();
                return () -> cancel(search);
            }

            @Override
            public void closeInBackground(Agent agent) {
                pool.closeInBackground(agent);
            }
        };
    }

    private int maxRunning() {
        // Reserve one search thread for each of the daemon's own boards, but never more than half of the threads.
        return pool.threads() - Math.min(ownBoards.getAsInt(), pool.threads() / 2);
    }

    private void startNext() {
        while (running.size() < maxRunning() && !waiting.isEmpty()) {
            String account = waiting.keySet().iterator().next();
            Queue<Search> queue = Objects.requireNonNull(waiting.remove(account));
            Search search = queue.poll();
            if (!queue.isEmpty()) {
                waiting.put(account, queue);
            }
            if (search != null) {
                running.put(search, pool.submit(context -> run(search, context)));
            }
        }
    }

    /** Runs a search on a search thread, and then tells the tick thread to start the next queued search. */
    private void run(Search search, SearchContext context) throws InterruptedException {
        try {
            search.job().run(context);
        } finally {
            executor.execute(() -> {
                running.remove(search);
                startNext();
            });
        }
    }

    private void cancel(Search search) {
        Runnable stop = running.remove(search);
        if (stop != null) {
            stop.run();
            // Start the next search in a later task, because the caller may be about to cancel the queued searches too.
            executor.execute(this::startNext);
        } else if (waiting.containsKey(search.account())) {
            waiting.get(search.account()).remove(search);
        }
    }
}
