package kxo.user.console;

import java.util.function.IntConsumer;
import org.jline.utils.Signals;

/** Lets a command handle the signals that would otherwise end the JVM, for example to save its work first. */
public final class SignalHandlers {
    private SignalHandlers() {}

    /** Runs {@code action} instead of exiting on SIGINT (Ctrl+C) or SIGTERM. */
    public static void onInterrupt(Runnable action) {
        onInterruptWithStatus(status -> action.run());
    }

    /** Runs {@code action} on SIGINT or SIGTERM, with the usual exit status for that signal: 130 or 143. */
    public static void onInterruptWithStatus(IntConsumer action) {
        Signals.register("INT", () -> action.accept(130));
        Signals.register("TERM", () -> action.accept(143));
    }

    /** Runs {@code action} instead of exiting on SIGHUP, which is sent when the terminal closes. */
    public static void onHangUp(Runnable action) {
        Signals.register("HUP", action);
    }
}
