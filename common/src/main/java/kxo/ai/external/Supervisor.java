package kxo.ai.external;

import java.time.Duration;
import java.util.Optional;
import java.util.function.LongSupplier;
import kxo.ai.PlayerFault;
import kxo.base.RunningClock;

/**
 * Decides when one running program may compute, and measures its time. By default the program runs freely and is timed
 * by the wall clock. A sandbox overrides the defaults to suspend the program between its turns and to enforce limits.
 */
public interface Supervisor {
    /** Returns the default supervisor. Its clock doesn't count time for which kxo is suspended, as after Ctrl+Z. */
    static Supervisor wallClock(LongSupplier nanoClock) {
        return new RunningClock(nanoClock)::nanoTime;
    }

    /** Returns the clock that time limits apply to. Only the difference between two readings is meaningful. */
    long nanoTime();

    /** Lets the program run, because its turn begins. */
    default void beginTurn() {}

    /** Returns how often the caller must call {@link #check} while it waits for the program's answer. */
    default Duration checkPeriod() {
        return RunningClock.PERIOD;
    }

    /** Updates the clock, and throws a {@link PlayerFault} if the program has exceeded a limit on its resources. */
    default void check() {}

    /** Suspends the program after its answer, and throws a {@link PlayerFault} as {@link #check} does. */
    default void endTurn() {}

    /** Returns the program's thinking time for its last turn, or empty if the caller should use the wall clock. */
    default Optional<Duration> chargedTime() {
        return Optional.empty();
    }

    /** Called on any thread before the program is told to exit. The program must not stay suspended. */
    default void beforeExit() {}
}
