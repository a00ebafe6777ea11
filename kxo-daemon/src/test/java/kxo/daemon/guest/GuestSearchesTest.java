package kxo.daemon.guest;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import kxo.play.ManualExecutor;
import kxo.play.ManualPool;
import kxo.play.SearchPool;
import org.junit.jupiter.api.Test;

class GuestSearchesTest {
    private final ManualExecutor executor = new ManualExecutor();
    private final ManualPool queue = new ManualPool();
    private final List<String> ran = new ArrayList<>();
    private final SearchPool twoThreads = new SearchPool() {
        @Override
        public Runnable submit(Job job) {
            return queue.submit(job);
        }

        @Override
        public int threads() {
            return 2;
        }
    };
    private final GuestSearches searches = new GuestSearches(twoThreads, executor, () -> 1);

    private Runnable submit(SearchPool pool, String name) {
        return pool.submit(context -> ran.add(name));
    }

    private void runAll() {
        do {
            executor.pass(0);
        } while (queue.runNext());
    }

    @Test
    void theDaemonsOwnSearchWaitsForNoQueueOfGuestsAndAccountsTakeTurns() {
        Stream.of("a1", "a2", "a3", "a4").forEach(name -> submit(searches.of("a"), name));
        Stream.of("b1", "b2").forEach(name -> submit(searches.of("b"), name));
        submit(twoThreads, "own");

        runAll();

        assertThat(ran).containsExactly("a1", "own", "a2", "b1", "a3", "b2", "a4");
    }

    @Test
    void aCancelledSearchGivesUpItsPlaceWhetherItWaitsOrRuns() {
        Runnable running = submit(searches.of("a"), "a1");
        Runnable waiting = submit(searches.of("b"), "b1");
        submit(searches.of("c"), "c1");

        waiting.run();
        running.run();
        runAll();

        assertThat(ran).containsExactly("c1");
    }
}
