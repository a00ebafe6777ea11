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

/**
 * Keeps the daemon's standings, on a thread of its own. The earlier games in the record file are read in batches, so
 * that new games and questions get their turn between batches.
 */
public final class StandingsService implements Consumer<GameRecord>, AutoCloseable {
    private static final int GAMES_PER_BATCH = 1000;

    /** How long a question waits for the file to be read. After that it gets what is known so far. */
    private static final long TIMEOUT_NANOS = TimeUnit.SECONDS.toNanos(10);

    private record Question(long askedAt, Consumer<Response> respond) {}

    private final ExecutorService thread = Threads.background("standings");
    private final Consumer<String> warnings;
    private final RateLimitedLog damage;
    private final Crosstables tables = new Crosstables();
    private final List<Question> questions = new ArrayList<>();
    private boolean reading;

    public StandingsService(Consumer<String> warnings) {
        this.warnings = warnings;
        damage = new RateLimitedLog(System::nanoTime, warnings);
    }

    /** Starts to read the games that the file holds now. Later ones come by {@link #accept}. */
    public void read(Path record) {
        try {
            if (Files.isRegularFile(record) && Files.size(record) > 0) {
                InputStream earlierGames = BoundedInputStream.builder()
                        .setPath(record)
                        .setMaxCount(Files.size(record))
                        .get();
                LineReader lines = LineReader.ofText(earlierGames, RecordFormat.MAX_LENGTH);
                thread.execute(() -> readBatch(record, lines));
            }
        } catch (IOException e) {
            warnUnread(record, e);
        }
    }

    private void readBatch(Path record, LineReader lines) {
        try {
            reading = true;
            for (int count = 0; reading && count < GAMES_PER_BATCH; count++) {
                LineReader.Line line = lines.read();
                reading = line != null;
                if (line != null && !line.text().isEmpty() && !line.text().startsWith("#")) {
                    addRecord(record, line);
                }
            }
        } catch (IOException e) {
            reading = false;
            warnUnread(record, e);
        }
        if (reading) {
            thread.execute(() -> readBatch(record, lines));
        } else {
            IOUtils.closeQuietly(lines);
        }
        answerIfDue();
    }

    private void addRecord(Path record, LineReader.Line line) {
        try {
            tables.add(RecordFormat.parse(line.text()));
        } catch (IllegalArgumentException e) {
            damage.log("the standings leave out "
                    + Text.escape(record + ", line " + line.number() + ": " + Failure.reason(e)));
        }
    }

    private void warnUnread(Path record, IOException cause) {
        warnings.accept(
                "the standings lack the games in " + Text.escape(record.toString()) + ": " + Failure.reason(cause));
    }

    @Override
    public void accept(GameRecord game) {
        thread.execute(() -> tables.add(game));
    }

    public void ask(Consumer<Response> respond) {
        thread.execute(() -> {
            questions.add(new Question(System.nanoTime(), respond));
            // Queued again, so that all questions that have arrived by then share one computation of the ratings.
            thread.execute(this::answerIfDue);
        });
    }

    private void answerIfDue() {
        if (!questions.isEmpty()
                && (!reading || System.nanoTime() - questions.get(0).askedAt() > TIMEOUT_NANOS)) {
            Response answer = new Response.AllStandings(tables.standings(), reading, tables.leftOut());
            questions.forEach(question -> question.respond().accept(answer));
            questions.clear();
        }
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
