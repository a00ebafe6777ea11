package kxo.daemon;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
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
import kxo.protocol.Status;
import kxo.record.RecordWriter;

/** Appends finished games to the {@code --record} file on a separate thread, so that a slow disk stalls no game. */
public final class Recorder implements Consumer<GameRecord>, AutoCloseable {
    /** The number of games that may wait for the disk. Further games are dropped, and counted as lost. */
    static final int BACKLOG = 10_000;

    private static final Duration CLOSE_TIMEOUT = Duration.ofSeconds(2);

    private final Path path;
    private final Consumer<String> warnings;
    private final ThreadPoolExecutor thread;
    private final AtomicLong written = new AtomicLong();
    private final AtomicLong lost = new AtomicLong();
    private final Set<String> loggedCauses = ConcurrentHashMap.newKeySet();
    private final RecordWriter writer;
    private volatile String error = "";

    public Recorder(Path path, Consumer<String> warnings) {
        this.warnings = warnings;
        this.path = path;
        // Open the file now, so that a bad path fails at start-up. Opening a named pipe blocks, so that is done later.
        boolean mayBlock = Files.isWritable(path) && !Files.isRegularFile(path) && !Files.isDirectory(path);
        writer = mayBlock ? RecordWriter.openLater(path) : RecordWriter.open(Optional.of(path));
        thread = new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(BACKLOG));
        thread.setThreadFactory(Threads.named("record"));
        thread.setRejectedExecutionHandler((task, pool) -> lose("the file is too slow"));
    }

    @Override
    public void accept(GameRecord game) {
        // The game's end time is taken now, because the write may have to wait for the disk.
        GameRecord timed = game.endedAt(Instant.now());
        thread.execute(() -> write(timed));
    }

    private void write(GameRecord game) {
        try {
            writer.write(game);
            written.incrementAndGet();
            error = thread.getQueue().isEmpty() ? "" : error;
        } catch (IOException e) {
            lose(Failure.reason(e));
        }
    }

    private void lose(String cause) {
        lost.incrementAndGet();
        error = cause;
        if (loggedCauses.add(cause)) {
            warnings.accept("cannot record to " + Text.escape(path.toString()) + ": " + cause
                    + "; the games go on, and xo-user status counts the lost records");
        }
    }

    public Status.Recording status() {
        return new Status.Recording(
                path.toString(), written.get(), thread.getQueue().size(), lost.get(), error);
    }

    @Override
    public void close() {
        try {
            if (!Threads.shutdownAndAwait(thread, CLOSE_TIMEOUT)) {
                warnings.accept(Text.count(thread.shutdownNow().size() + 1L, "game")
                        + " could not be recorded before the daemon stopped");
            } else {
                writer.close();
            }
        } catch (IOException e) {
            lose(Failure.reason(e));
        }
    }
}
