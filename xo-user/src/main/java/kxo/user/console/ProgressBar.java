package kxo.user.console;

import java.io.PrintWriter;
import java.util.function.Supplier;
import kxo.base.Text;

/** A progress bar on stderr, with the time left. If stderr isn't a terminal, a line is printed at every 10%. */
public final class ProgressBar implements AutoCloseable {
    private static final int BAR_WIDTH = 20;

    private final PrintWriter err;
    private final ProgressLine line;
    private final long total;
    private final String noun;
    private final long start = System.nanoTime();
    private long tenths;

    public ProgressBar(PrintWriter err, long total, String noun) {
        this.err = err;
        this.total = total;
        this.noun = noun;
        line = new ProgressLine(err);
    }

    public void update(long done) {
        update(done, () -> "");
    }

    public void update(long done, Supplier<String> remark) {
        if (line.isTerminal) {
            line.show(text(done) + remark.get());
        } else if (10 * done / total != tenths) {
            tenths = 10 * done / total;
            err.println(text(done) + remark.get());
            err.flush();
        }
    }

    private String text(long done) {
        int filled = (int) (BAR_WIDTH * done / total);
        long secondsLeft = Math.round(
                (double) (System.nanoTime() - start) / 1e9 * (double) (total - done) / (double) Math.max(1, done));
        return "[" + "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled) + "] " + 100 * done / total + "%  "
                + Text.grouped(done) + " " + noun + "  "
                + (secondsLeft >= 120 ? secondsLeft / 60 + " min" : secondsLeft + " s") + " left";
    }

    @Override
    public void close() {
        line.close();
    }
}
