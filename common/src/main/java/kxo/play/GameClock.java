package kxo.play;

import java.util.LinkedHashSet;
import java.util.Set;
import kxo.base.RunningClock;
import org.jspecify.annotations.Nullable;

/** Times the unanswered {@link Turn}s of all the games on one {@link Owner}, and ends each turn that takes too long. */
public final class GameClock {

    private final Owner owner;
    private final RunningClock time;
    private final TurnListener listener;
    private final Set<Turn> open = new LinkedHashSet<>();
    private @Nullable PeriodicTask checks;

    public GameClock(Owner owner) {
        this(owner, TurnListener.NONE);
    }

    public GameClock(Owner owner, TurnListener listener) {
        this.listener = listener;
        this.owner = owner;
        time = new RunningClock(owner::nanoTime);
    }

    /** Stops the time of every turn, or lets it go on. */
    public void hold(boolean on) {
        time.hold(on);
    }

    TurnListener listener() {
        return listener;
    }

    public Owner owner() {
        return owner;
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
    public void watch(Turn turn) {
        open.add(turn);
        if (checks == null) {
            checks = new PeriodicTask(owner, this::check);
            checks.start(RunningClock.PERIOD);
        }
    }

    public void forget(Turn turn) {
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
