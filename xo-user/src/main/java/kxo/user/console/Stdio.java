package kxo.user.console;

import java.io.IOException;
import org.jline.terminal.impl.exec.ExecPty;
import org.jline.terminal.impl.exec.ExecTerminalProvider;
import org.jline.terminal.impl.jni.JniTerminalProvider;
import org.jline.terminal.spi.Pty;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;

/** Reports whether stdin, stdout and stderr are connected to a terminal, and what that terminal can display. */
public final class Stdio {
    private Stdio() {}

    /** Returns whether full-screen mode is possible: stdin and stdout must be a terminal that can move its cursor. */
    public static boolean isInteractive() {
        return !"dumb".equals(System.getenv("TERM"))
                && isTerminal(SystemStream.Output)
                && isTerminal(SystemStream.Input);
    }

    public static boolean inputIsTerminal() {
        return isTerminal(SystemStream.Input);
    }

    static boolean errorIsTerminal() {
        return isTerminal(SystemStream.Error);
    }

    /** Returns JLine's JNI provider if its native library loads, and otherwise the provider that runs {@code stty}. */
    private static TerminalProvider provider() {
        try {
            TerminalProvider jni = new JniTerminalProvider();
            jni.isSystemStream(SystemStream.Output);
            return jni;
        } catch (LinkageError | RuntimeException e) {
            return new ExecTerminalProvider();
        }
    }

    private static boolean isTerminal(SystemStream stream) {
        return provider().isSystemStream(stream);
    }

    public static Pty terminal() throws IOException {
        TerminalProvider provider = provider();
        return provider instanceof JniTerminalProvider jni
                ? jni.current(SystemStream.Output)
                : ExecPty.current(provider, SystemStream.Output);
    }

    public static boolean isUnicode() {
        // If KXO_USER_LC_ALL is set, the user's locale is not UTF-8, and the launcher script has overridden it.
        return System.getenv("KXO_USER_LC_ALL") == null
                && System.getProperty("native.encoding", "").matches("(?i)utf-?8");
    }
}
