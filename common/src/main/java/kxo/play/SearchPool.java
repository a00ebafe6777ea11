package kxo.play;

import kxo.ai.Agent;
import kxo.ai.SearchContext;

/** Runs searches and closes external agents on other threads, so that the referee's thread never waits. */
@FunctionalInterface
public interface SearchPool {
    /** One search. The job has exclusive use of the {@link SearchContext} while it runs. */
    @FunctionalInterface
    interface Job {
        void run(SearchContext context) throws InterruptedException;
    }

    /** Queues a job. Jobs start in the order of submission. Returns a {@code Runnable} that cancels the job. */
    Runnable submit(Job job);

    default int threads() {
        return 1;
    }

    /** Closes an external agent without waiting, because its process can take a second to exit. */
    default void closeInBackground(Agent agent) {
        agent.close();
    }
}
