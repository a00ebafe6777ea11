package kxo.daemon.feed;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;

/** Runs writes on the event loop in small batches, so that thousands of watchers don't delay a command. */
final class RoundRobin implements Executor {
    private static final int BATCH_SIZE = 128;

    private final Queue<Runnable> writes = new ArrayDeque<>();
    private final Executor afterPoll;
    private boolean scheduled;

    /** {@code afterPoll} runs a task on the event loop, after the loop has next polled its sockets. */
    RoundRobin(Executor afterPoll) {
        this.afterPoll = afterPoll;
    }

    @Override
    public void execute(Runnable write) {
        writes.add(write);
        if (!scheduled) {
            scheduled = true;
            afterPoll.execute(this::runBatch);
        }
    }

    private void runBatch() {
        for (int count = 0; count < BATCH_SIZE && !writes.isEmpty(); count++) {
            writes.remove().run();
        }
        scheduled = !writes.isEmpty();
        if (scheduled) {
            afterPoll.execute(this::runBatch);
        }
    }
}
