package kxo.play;

import java.time.Duration;

/**
 * Repeats a task at a steady rate. After a stall it skips the missed runs, where {@code scheduleAtFixedRate} would run
 * them all in a burst.
 */
public final class PeriodicTask {
    private final Owner owner;
    private final Runnable task;
    private Runnable cancel = () -> {};
    private long period;
    private long due;

    public PeriodicTask(Owner owner, Runnable task) {
        this.owner = owner;
        this.task = task;
    }

    public void start(Duration every) {
        stop();
        period = every.toNanos();
        due = owner.nanoTime() + period;
        cancel = owner.schedule(this::beat, period);
    }

    public void stop() {
        cancel.run();
    }

    private void beat() {
        long now = owner.nanoTime();
        due = now - due > period ? now + period : due + period;
        cancel = owner.schedule(this::beat, due - now);
        task.run();
    }
}
