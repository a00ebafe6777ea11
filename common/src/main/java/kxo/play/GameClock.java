package kxo.play;

import java.util.LinkedHashSet;
import java.util.Set;
import kxo.base.RunningClock;
import org.jspecify.annotations.Nullable;

/**
 * Enforces the time limits of all games on one {@link ScheduledExecutor}, by checking each unanswered {@link Turn}
 * periodically. Except for {@link #nanoTime}, call its methods on the executor's thread.
 */
public final class GameClock {
    final Turn.Listener listener;
    private final ScheduledExecutor executor;
    private final RunningClock time;
    private final Set<Turn> openTurns = new LinkedHashSet<>();
    private @Nullable PeriodicTask timeoutChecks;

    public GameClock(ScheduledExecutor executor) {
        this(executor, Turn.Listener.NONE);
    }

    public GameClock(ScheduledExecutor executor, Turn.Listener listener) {
        this.listener = listener;
        this.executor = executor;
        time = new RunningClock(executor::nanoTime);
    }

    /** Stops the players' clocks while the games are held. */
    public void setHeld(boolean held) {
        time.setPaused(held);
    }

    public ScheduledExecutor executor() {
        return executor;
    }

    /** Returns the time, which stops while the games are held (resume=0) or the process is suspended. Thread-safe. */
    public long nanoTime() {
        return time.nanoTime();
    }

    public void track(Turn turn) {
        openTurns.add(turn);
        if (timeoutChecks == null) {
            timeoutChecks = new PeriodicTask(executor, this::checkTimeouts);
            timeoutChecks.start(RunningClock.PERIOD);
        }
    }

    public void untrack(Turn turn) {
        openTurns.remove(turn);
    }

    /** Ends each turn whose time is up. The checks stop when no turn is open, so an idle daemon runs no timer. */
    private void checkTimeouts() {
        if (openTurns.isEmpty() && timeoutChecks != null) {
            timeoutChecks.stop();
            timeoutChecks = null;
        }
        openTurns.forEach(Turn::checkTime);
    }
}
