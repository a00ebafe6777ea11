package kxo.user.console;

import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;

/** A progress line on stderr that each update overwrites. Nothing is printed unless stderr is a terminal. */
public final class ProgressLine implements AutoCloseable {
    private static final long REDRAW_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    /** Overwrites the current line. Wrapping is turned off, because a wrapped line can't be overwritten. */
    private static final String WITHOUT_WRAPPING = "\r\033[?7l%s\033[K\033[?7h";

    final boolean isTerminal = Stdio.errorIsTerminal();
    private final PrintWriter err;
    private long drawnAt = System.nanoTime();
    private boolean shown;

    public ProgressLine(PrintWriter err) {
        this.err = err;
    }

    /** Shows the text, unless the last update was less than 100 ms ago. Empty text erases the line. */
    public synchronized void show(String text) {
        long now = System.nanoTime();
        if (isTerminal && (text.isEmpty() ? shown : now - drawnAt >= REDRAW_NANOS)) {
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
