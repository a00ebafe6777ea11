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
 * Queues the searches of the agents that play against guests. Only a few of them are in the real pool at once, which
 * keeps threads free for the daemon's own boards, and the guests' accounts take turns. For the tick thread alone.
 */
final class GuestSearches {
    private final SearchPool pool;
    private final Executor executor;
    private final IntSupplier ownBoards;

    /** The account whose turn is next comes first. */
    private final Map<String, Queue<Search>> waiting = new LinkedHashMap<>();

    /** Each search in the real pool, with the way to cancel it. */
    private final Map<Search, Runnable> running = new HashMap<>();

    private record Search(String account, SearchPool.Job job) {}

    GuestSearches(SearchPool pool, Executor executor, IntSupplier ownBoards) {
        this.pool = pool;
        this.executor = executor;
        this.ownBoards = ownBoards;
    }

    /** The pool as the opponents of one account's guests see it. */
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

    /** Each of the daemon's own boards keeps a thread, up to half of the threads. */
    private int maxRunning() {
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

    /** Runs on a thread of the pool. */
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
            // Later, because the searches that wait may be about to be cancelled too.
            executor.execute(this::startNext);
        } else if (waiting.containsKey(search.account())) {
            waiting.get(search.account()).remove(search);
        }
    }
}
