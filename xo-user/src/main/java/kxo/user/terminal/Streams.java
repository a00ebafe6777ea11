package kxo.user.terminal;

import java.io.IOException;
import kxo.base.Text;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;

/** What the standard streams are connected to. */
public final class Streams {
    private Streams() {}

    /** Whether a full screen can be shown: input and output are a terminal, and one that can move its cursor. */
    public static boolean isInteractive() {
        return !"dumb".equals(System.getenv("TERM"))
                && isTerminal(SystemStream.Output)
                && isTerminal(SystemStream.Input);
    }

    public static boolean errorsGoToTerminal() {
        return isTerminal(SystemStream.Error);
    }

    private static boolean isTerminal(SystemStream stream) {
        try {
            return TerminalProvider.load("jni").isSystemStream(stream);
        } catch (IOException | LinkageError e) {
            // JLine has no native library for this system, so ask the shell.
            return shellSaysTerminal(stream == SystemStream.Input ? 0 : stream == SystemStream.Output ? 1 : 2);
        }
    }

    private static boolean shellSaysTerminal(int descriptor) {
        try {
            return new ProcessBuilder("/bin/sh", "-c", "test -t " + descriptor)
                            .inheritIO()
                            .start()
                            .onExit()
                            .join()
                            .exitValue()
                    == 0;
        } catch (IOException e) {
            return false;
        }
    }

    /** Whether the locale can show more than ASCII. */
    static boolean isUnicode() {
        return Text.lower(System.getProperty("native.encoding", ""))
                .replace("-", "")
                .equals("utf8");
    }

    /** Runs {@code action}, in place of exiting, on Ctrl+C or SIGTERM. */
    public static void onInterrupt(Runnable action) {
        org.jline.utils.Signals.register("INT", action);
        org.jline.utils.Signals.register("TERM", action);
    }
}
