package kxo.user.console;

import java.io.IOException;
import org.jline.terminal.impl.exec.ExecPty;
import org.jline.terminal.impl.exec.ExecTerminalProvider;
import org.jline.terminal.impl.jni.JniTerminalProvider;
import org.jline.terminal.spi.Pty;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;

/** What the standard streams are connected to. */
public final class Stdio {
    private Stdio() {}

    /** Whether a full screen can be shown: stdin and stdout must be a terminal that can move its cursor. */
    public static boolean isInteractive() {
        return !"dumb".equals(System.getenv("TERM"))
                && isTerminal(SystemStream.Output)
                && isTerminal(SystemStream.Input);
    }

    /** Whether a command that reads stdin would be waiting for a person. */
    public static boolean inputIsTerminal() {
        return isTerminal(SystemStream.Input);
    }

    static boolean errorsGoToTerminal() {
        return isTerminal(SystemStream.Error);
    }

    /** JLine's native provider if it loads, else the provider that runs stty. */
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

    /** The terminal that our output goes to. */
    public static Pty terminal() throws IOException {
        TerminalProvider provider = provider();
        return provider instanceof JniTerminalProvider jni
                ? jni.current(SystemStream.Output)
                : ExecPty.current(provider, SystemStream.Output);
    }

    /** Whether the user's locale can show more than ASCII. If the launcher has had to replace that locale, it can't. */
    public static boolean isUnicode() {
        return System.getenv("KXO_USER_LC_ALL") == null
                && System.getProperty("native.encoding", "").matches("(?i)utf-?8");
    }
}
