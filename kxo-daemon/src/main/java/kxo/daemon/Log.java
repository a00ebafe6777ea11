package kxo.daemon;

import java.time.Duration;
import java.util.concurrent.ExecutorService;
import kxo.base.Threads;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The daemon's log. A separate thread writes the lines, so a blocked stderr delays no game and no reader. */
final class Log implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger("kxo");

    private final ExecutorService thread = Threads.background("log");

    /** Writes a line on the calling thread, for a line that must appear before the daemon accepts clients. */
    void now(String line) {
        LOG.info(line);
    }

    /** Runs a task on the log's thread. The task may call {@link #now}. */
    void execute(Runnable task) {
        thread.execute(task);
    }

    void info(String line) {
        thread.execute(() -> LOG.info(line));
    }

    void warn(String line) {
        thread.execute(() -> LOG.warn(line));
    }

    @Override
    public void close() {
        Threads.shutdownAndAwait(thread, Duration.ofSeconds(1));
    }
}
