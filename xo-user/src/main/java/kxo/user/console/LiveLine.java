package kxo.user.console;

import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;

/** A line on stderr that is rewritten as work goes on, and wiped at its end. Where stderr isn't a terminal, there is none. */
public final class LiveLine implements AutoCloseable {
    private static final long REDRAW_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    /** A line that wrapped could not be rewritten. */
    private static final String WITHOUT_WRAPPING = "\r\033[?7l%s\033[K\033[?7h";

    private final PrintWriter err;
    private final boolean live = Streams.errorsGoToTerminal();
    private long drawnAt = System.nanoTime();
    private boolean shown;

    public LiveLine(PrintWriter err) {
        this.err = err;
    }

    boolean isLive() {
        return live;
    }

    /** Text that comes too soon after the last is passed over. No text wipes the line. */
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
