package kxo.user.console;

import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;

/** A status line on stderr, which is rewritten during some work and erased afterwards. It is shown only on a terminal. */
public final class ProgressLine implements AutoCloseable {
    private static final long REDRAW_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    /** Turns the terminal's line wrapping off, because a wrapped line could not be rewritten. */
    private static final String WITHOUT_WRAPPING = "\r\033[?7l%s\033[K\033[?7h";

    private final PrintWriter err;
    private final boolean live = Stdio.errorsGoToTerminal();
    private long drawnAt = System.nanoTime();
    private boolean shown;

    public ProgressLine(PrintWriter err) {
        this.err = err;
    }

    boolean isLive() {
        return live;
    }

    /** Shows the text, unless the line was drawn a moment ago. Empty text erases the line. */
    public synchronized void show(String text) {
        long now = System.nanoTime();
        if (live && (text.isEmpty() ? shown : now - drawnAt >= REDRAW_NANOS)) {
            drawnAt = now;
            shown = !text.isEmpty();
            err.print(WITHOUT_WRAPPING.formatted(text));
            err.flush();
        }
    }

    @Override
    public void close() {
        show("");
    }
}
