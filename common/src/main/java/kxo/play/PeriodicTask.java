package kxo.play;

import java.time.Duration;

/**
 * Runs a task at a fixed rate. After a stall it skips the missed runs, whereas the JDK's {@code scheduleAtFixedRate}
 * would run them all in a burst. Call its methods on the executor's thread.
 */
public final class PeriodicTask {
    private final ScheduledExecutor executor;
    private final Runnable task;
    private Runnable cancel = () -> {};
    private long periodNanos;
    private long dueNanos;

    public PeriodicTask(ScheduledExecutor executor, Runnable task) {
        this.executor = executor;
        this.task = task;
    }

    public void start(Duration period) {
        stop();
        periodNanos = period.toNanos();
        dueNanos = executor.nanoTime() + periodNanos;
        cancel = executor.schedule(this::runAndReschedule, periodNanos);
    }

    public void stop() {
        cancel.run();
    }

    private void runAndReschedule() {
        long now = executor.nanoTime();
        dueNanos = now - dueNanos > periodNanos ? now + periodNanos : dueNanos + periodNanos;
        cancel = executor.schedule(this::runAndReschedule, dueNanos - now);
        task.run();
    }
}
