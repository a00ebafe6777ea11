package kxo.user.console;

import java.util.function.IntConsumer;
import org.jline.utils.Signals;

/** Lets a command handle the signals that would otherwise end the JVM, for example to save its work first. */
public final class SignalHandlers {
    private SignalHandlers() {}

    /** Runs {@code action}, in place of exiting, on Ctrl+C or SIGTERM. */
    public static void onInterrupt(Runnable action) {
        onInterruptWithStatus(status -> action.run());
    }

    /** Like {@link #onInterrupt(Runnable)}, but {@code action} is given the exit status that shells use for the signal. */
    public static void onInterruptWithStatus(IntConsumer action) {
        Signals.register("INT", () -> action.accept(130));
        Signals.register("TERM", () -> action.accept(143));
    }

    /** Runs {@code action}, in place of exiting, when the terminal closes. */
    public static void onHangUp(Runnable action) {
        Signals.register("HUP", action);
    }
}
