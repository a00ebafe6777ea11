package kxo.play;

import kxo.ai.Agent;
import kxo.ai.SearchContext;

/**
 * Runs searches and closes outside programs, so that the tick thread waits for neither. Tests substitute a pool that
 * they run by hand.
 */
@FunctionalInterface
public interface SearchPool {
    /** A search, which is lent a context for as long as it runs. */
    @FunctionalInterface
    interface Job {
        void run(SearchContext context) throws InterruptedException;
    }

    /** Queues a job, first come first served. Running the returned {@code Runnable} cancels the job. */
    Runnable submit(Job job);

    /** How many jobs run at once. */
    default int threads() {
        return 1;
    }

    /** Closes an agent that runs an outside program, which can take a second to end. */
    default void closeInBackground(Agent agent) {
        agent.close();
    }
}
