package kxo.daemon.standings;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import kxo.base.Failure;
import kxo.base.LineReader;
import kxo.base.RateLimitedLog;
import kxo.base.Text;
import kxo.base.Threads;
import kxo.game.GameRecord;
import kxo.protocol.Response;
import kxo.rating.Crosstables;
import kxo.record.RecordFormat;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;

/** Keeps the daemon's standings. Any thread may call the public methods, which pass their work to a separate thread. */
public final class StandingsService implements Consumer<GameRecord>, AutoCloseable {
    /** The record file is loaded in batches, so that new games and requests are handled between two batches. */
    private static final int GAMES_PER_BATCH = 1000;

    /** How long a request waits for the record file to load. After that, the reply has partial standings. */
    private static final long TIMEOUT_NANOS = TimeUnit.SECONDS.toNanos(10);

    private record Request(long receivedAtNanos, Consumer<Response> respond) {}

    private final ExecutorService executor = Threads.background("standings");
    private final Consumer<String> warnings;
    private final RateLimitedLog damagedLineLog;
    private final Crosstables tables = new Crosstables();
    private final List<Request> pendingRequests = new ArrayList<>();
    private boolean loading;

    public StandingsService(Consumer<String> warnings) {
        this.warnings = warnings;
        damagedLineLog = new RateLimitedLog(System::nanoTime, warnings);
    }

    /** Starts loading the games that are in the record file now. Later games arrive through {@link #accept}. */
    public void read(Path record) {
        try {
            if (Files.isRegularFile(record) && Files.size(record) > 0) {
                InputStream earlierGames = BoundedInputStream.builder()
                        .setPath(record)
                        .setMaxCount(Files.size(record))
                        .get();
                LineReader lines = LineReader.ofText(earlierGames, RecordFormat.MAX_LENGTH);
                executor.execute(() -> readBatch(record, lines));
            }
        } catch (IOException e) {
            warnUnread(record, e);
        }
    }

    private void readBatch(Path record, LineReader lines) {
        try {
            loading = true;
            for (int count = 0; loading && count < GAMES_PER_BATCH; count++) {
                LineReader.Line line = lines.read();
                loading = line != null;
                if (line != null && !line.text().isEmpty() && !line.text().startsWith("#")) {
                    addRecord(record, line);
                }
            }
        } catch (IOException e) {
            loading = false;
            warnUnread(record, e);
        }
        if (loading) {
            executor.execute(() -> readBatch(record, lines));
        } else {
            IOUtils.closeQuietly(lines);
        }
        replyIfReady();
    }

    private void addRecord(Path record, LineReader.Line line) {
        try {
            tables.add(RecordFormat.parse(line.text()));
        } catch (IllegalArgumentException e) {
            damagedLineLog.log("the standings leave out "
                    + Text.escape(record + ", line " + line.number() + ": " + Failure.reason(e)));
        }
    }

    private void warnUnread(Path record, IOException cause) {
        warnings.accept(
                "the standings lack the games in " + Text.escape(record.toString()) + ": " + Failure.reason(cause));
    }

    @Override
    public void accept(GameRecord game) {
        executor.execute(() -> tables.add(game));
    }

    public void ask(Consumer<Response> respond) {
        executor.execute(() -> {
            pendingRequests.add(new Request(System.nanoTime(), respond));
            // Reply in a later task. Requests that arrive in the meantime then share one computation of the ratings.
            executor.execute(this::replyIfReady);
        });
    }

    private void replyIfReady() {
        if (!pendingRequests.isEmpty()
                && (!loading || System.nanoTime() - pendingRequests.get(0).receivedAtNanos() > TIMEOUT_NANOS)) {
            Response response = new Response.AllStandings(tables.standings(), loading, tables.leftOut());
            pendingRequests.forEach(request -> request.respond().accept(response));
            pendingRequests.clear();
        }
    }

    @Override
    public void close() {
        executor.shutdownNow();
    }
}
