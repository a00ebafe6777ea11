package kxo.play;

import java.util.LinkedHashSet;
import java.util.Set;
import kxo.base.RunningClock;
import org.jspecify.annotations.Nullable;

/** Times the unanswered {@link Turn}s of all the games on one {@link ScheduledExecutor}, and ends each turn that takes too long. */
public final class GameClock {

    private final ScheduledExecutor executor;
    private final RunningClock time;
    private final Turn.Listener listener;
    private final Set<Turn> open = new LinkedHashSet<>();
    private @Nullable PeriodicTask checks;

    public GameClock(ScheduledExecutor executor) {
        this(executor, Turn.Listener.NONE);
    }

    public GameClock(ScheduledExecutor executor, Turn.Listener listener) {
        this.listener = listener;
        this.executor = executor;
        time = new RunningClock(executor::nanoTime);
    }

    /** Stops the time of every turn, or lets it go on. */
    public void setPaused(boolean paused) {
        time.setPaused(paused);
    }

    Turn.Listener listener() {
        return listener;
    }

    public ScheduledExecutor executor() {
        return executor;
    }

    /** Never negative, and safe on any thread. It leaves out any time for which we were suspended. */
    public long nanoTime() {
        return time.nanoTime();
    }

    /**
     * A clock that nobody reads stands still, as if the process were suspended. To count the time between turns too,
     * call this every {@link RunningClock#PERIOD}.
     */
    public void keepRunning() {
        time.nanoTime();
    }

    /** Times a turn until it is answered or forgotten. */
    public void track(Turn turn) {
        open.add(turn);
        if (checks == null) {
            checks = new PeriodicTask(executor, this::check);
            checks.start(RunningClock.PERIOD);
        }
    }

    public void untrack(Turn turn) {
        open.remove(turn);
    }

    /** The checks stop when no turn is open, so that an idle daemon has no timer. */
    private void check() {
        if (open.isEmpty() && checks != null) {
            checks.stop();
            checks = null;
        }
        open.forEach(Turn::checkTime);
    }
}
