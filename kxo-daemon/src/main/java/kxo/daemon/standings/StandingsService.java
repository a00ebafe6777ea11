package kxo.daemon.standings;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import kxo.base.Failure;
import kxo.base.RateLimitedLog;
import kxo.base.Text;
import kxo.base.Threads;
import kxo.game.GameRecord;
import kxo.protocol.Response;
import kxo.rating.Crosstables;
import kxo.record.GameReader;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;

/** Keeps the standings on a thread of its own, where the record file's earlier games are read between other work. */
public final class StandingsService implements Consumer<GameRecord>, AutoCloseable {
    private static final int GAMES_PER_BATCH = 1000;

    /** How long a question waits for the file to be read. After that it gets what is known so far. */
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(10);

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
                GameReader games = new GameReader(BoundedInputStream.builder()
                        .setPath(record)
                        .setMaxCount(Files.size(record))
                        .get());
                thread.execute(() -> readBatch(record, games));
            }
        } catch (IOException e) {
            warnUnread(record, e);
        }
    }

    private void readBatch(Path record, GameReader games) {
        try {
            reading = tables.addFrom(
                    games,
                    GAMES_PER_BATCH,
                    cause -> damage.log("the standings leave out " + Text.plain(record + ", " + cause)));
        } catch (IOException e) {
            reading = false;
            warnUnread(record, e);
        }
        if (reading) {
            thread.execute(() -> readBatch(record, games));
        } else {
            IOUtils.closeQuietly(games);
        }
        answerIfDue();
    }

    private void warnUnread(Path record, IOException cause) {
        warnings.accept(
                "the standings lack the games in " + Text.plain(record.toString()) + ": " + Failure.reason(cause));
    }

    @Override
    public void accept(GameRecord game) {
        thread.execute(() -> tables.add(game));
    }

    public void ask(Consumer<Response> respond) {
        thread.execute(() -> {
            questions.add(new Question(System.nanoTime(), respond));
            // Through the queue again, so that all who have asked by then share one fit.
            thread.execute(this::answerIfDue);
        });
    }

    private void answerIfDue() {
        if (!questions.isEmpty()
                && (!reading || System.nanoTime() - questions.get(0).askedAt() > PATIENCE_NANOS)) {
            Response answer = new Response.AllStandings(tables.standings(), reading);
            questions.forEach(question -> question.respond().accept(answer));
            questions.clear();
        }
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
