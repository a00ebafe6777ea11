package kxo.daemon.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import kxo.base.Failure;
import kxo.base.Text;
import kxo.base.Threads;
import kxo.game.GameRecord;
import kxo.json.JsonObject;
import kxo.record.RecordWriter;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Appends finished games to a file from a thread of its own, so that a slow or full disk never stalls the games. */
public final class Recorder implements Consumer<GameRecord>, AutoCloseable {
    /** Games that may wait for the disk. Past this, new ones are counted as lost. */
    static final int BACKLOG = 10_000;

    private static final Logger LOG = LoggerFactory.getLogger(Recorder.class);
    private static final int CLOSE_SECONDS = 2;

    private final Path path;
    private final ThreadPoolExecutor thread;
    private final AtomicLong written = new AtomicLong();
    private final AtomicLong lost = new AtomicLong();
    private final Set<String> logged = ConcurrentHashMap.newKeySet();
    private volatile String error = "";
    private @Nullable RecordWriter writer;

    /** Opens the file now, so that a bad path is refused at the start. A named pipe, which would block, opens later. */
    public Recorder(Path path) {
        this.path = path;
        if (Files.notExists(path) || Files.isRegularFile(path) || Files.isDirectory(path) || !Files.isWritable(path)) {
            writer = RecordWriter.require(path);
        }
        thread = new ThreadPoolExecutor(
                1,
                1,
                0,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(BACKLOG),
                Threads.named("record"),
                (task, pool) -> lose("the file is too slow"));
    }

    @Override
    public void accept(GameRecord game) {
        thread.execute(() -> write(game));
    }

    private void write(GameRecord game) {
        try {
            if (writer == null) {
                writer = RecordWriter.open(path);
            }
            writer.append(game);
            written.incrementAndGet();
            error = thread.getQueue().isEmpty() ? "" : error;
        } catch (IOException e) {
            lose(Failure.reason(e));
        }
    }

    private void lose(String cause) {
        lost.incrementAndGet();
        error = cause;
        if (logged.add(cause)) {
            LOG.warn(
                    "cannot record to {}: {}; the games go on, and status counts those lost",
                    Text.plain(path.toString()),
                    cause);
        }
    }

    public JsonObject status() {
        JsonObject status = new JsonObject()
                .with("file", path.toString())
                .with("written", written.get())
                .with("waiting", thread.getQueue().size())
                .with("lost", lost.get());
        String cause = error;
        return cause.isEmpty() ? status : status.with("error", cause);
    }

    /** Gives waiting games a moment to reach the file. */
    @Override
    public void close() {
        thread.shutdown();
        try {
            if (!thread.awaitTermination(CLOSE_SECONDS, TimeUnit.SECONDS)) {
                LOG.warn(
                        "{} still waited to be recorded",
                        Text.count(thread.shutdownNow().size() + 1L, "game"));
            } else if (writer != null) {
                writer.close();
            }
        } catch (IOException e) {
            lose(Failure.reason(e));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
