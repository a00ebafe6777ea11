package kxo.play;

import java.time.Duration;

/**
 * Repeats a task at a steady rate. After a stall it skips the missed runs, where {@code scheduleAtFixedRate} would run
 * them all in a burst.
 */
public final class PeriodicTask {
    private final ScheduledExecutor executor;
    private final Runnable task;
    private Runnable cancel = () -> {};
    private long period;
    private long due;

    public PeriodicTask(ScheduledExecutor executor, Runnable task) {
        this.executor = executor;
        this.task = task;
    }

    public void start(Duration every) {
        stop();
        period = every.toNanos();
        due = executor.nanoTime() + period;
        cancel = executor.schedule(this::beat, period);
    }

    public void stop() {
        cancel.run();
    }

    private void beat() {
        long now = executor.nanoTime();
        due = now - due > period ? now + period : due + period;
        cancel = executor.schedule(this::beat, due - now);
        task.run();
    }
}
