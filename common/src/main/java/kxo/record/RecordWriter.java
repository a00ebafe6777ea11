package kxo.record;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Consumer;
import kxo.base.AppendedFile;
import kxo.base.Failure;
import kxo.base.Text;
import kxo.game.GameRecord;
import org.jspecify.annotations.Nullable;

/** Appends games to a record file, one line of JSON for each game. All commands store games through this class. */
public final class RecordWriter implements Consumer<GameRecord>, Closeable {
    private final @Nullable AppendedFile file;
    private @Nullable IOException lastError;
    private long lostGames;

    private RecordWriter(@Nullable AppendedFile file) {
        this.file = file;
    }

    /** Opens the file at once, so that a bad path is reported early. Without a path, the writer discards all games. */
    public static RecordWriter open(Optional<Path> path) {
        return new RecordWriter(
                path.map(file -> AppendedFile.require(file, "record to")).orElse(null));
    }

    /** Returns a writer that opens the file only when the first game is written. */
    public static RecordWriter openLater(Path path) {
        return new RecordWriter(new AppendedFile(path));
    }

    public void write(GameRecord game) throws IOException {
        if (file != null) {
            file.append(RecordFormat.line(game.ended().isPresent() ? game : game.endedAt(Instant.now())));
        }
    }

    /** Appends a game like {@link #write}, but defers a write error to {@link #close}, so that play can continue. */
    @Override
    public void accept(GameRecord game) {
        try {
            write(game);
        } catch (IOException e) {
            lastError = e;
            lostGames++;
        }
    }

    @Override
    public void close() throws IOException {
        try (file) {
            if (file != null && lastError != null) {
                throw Failure.cannot("record " + Text.count(lostGames, "game") + " to " + file.path(), lastError);
            }
        }
    }
}
