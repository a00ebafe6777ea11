package kxo.play;

import java.util.Comparator;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;

/** A {@link ScheduledExecutor} whose clock moves only when a test says so. */
public final class ManualExecutor implements ScheduledExecutor {
    private record Task(long due, long order, Runnable work) {}

    private final TreeSet<Task> tasks =
            new TreeSet<>(Comparator.comparingLong(Task::due).thenComparingLong(Task::order));
    private volatile long now;
    private long order;

    @Override
    public long nanoTime() {
        return now;
    }

    @Override
    public void execute(Runnable task) {
        schedule(task, 0);
    }

    @Override
    public synchronized Runnable schedule(Runnable work, long delayNanos) {
        Task task = new Task(now + delayNanos, order++, work);
        tasks.add(task);
        return () -> tasks.remove(task);
    }

    /** Runs what falls due in this many milliseconds. */
    public void pass(long millis) {
        long until = now + TimeUnit.MILLISECONDS.toNanos(millis);
        while (runNext(until)) {}
        now = until;
    }

    /** Moves the clock with nothing running, as when the process is stopped. */
    public void freeze(long millis) {
        long then = now + TimeUnit.MILLISECONDS.toNanos(millis);
        now = then;
    }

    public synchronized boolean runNext(long until) {
        if (tasks.isEmpty() || tasks.first().due() > until) {
            return false;
        }
        Task task = tasks.pollFirst();
        now = Math.max(now, task.due());
        task.work().run();
        return true;
    }

    public synchronized boolean isIdle() {
        return tasks.isEmpty();
    }
}
