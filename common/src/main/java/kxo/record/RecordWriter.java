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

/** Appends games to a record file, one line of JSON each. Every game that kxo stores is written here. */
public final class RecordWriter implements Consumer<GameRecord>, Closeable {
    private final @Nullable AppendedFile file;
    private @Nullable IOException lastFault;
    private long lost;

    private RecordWriter(@Nullable AppendedFile file) {
        this.file = file;
    }

    /** Opens the file now, so that a bad path is refused before any game. Without a path, games are discarded. */
    public static RecordWriter open(Optional<Path> path) {
        return new RecordWriter(
                path.map(file -> AppendedFile.require(file, "record to")).orElse(null));
    }

    /** Opens the file only when the first game is written. */
    public static RecordWriter openLater(Path path) {
        return new RecordWriter(new AppendedFile(path));
    }

    /** Writes a game that has just ended, unless it has its own time. The caller reports a failed write. */
    public void write(GameRecord game) throws IOException {
        if (file != null) {
            file.append(RecordFormat.line(game.ended().isPresent() ? game : game.endedAt(Instant.now())));
        }
    }

    /** Writes a game, and leaves a failed write for {@link #close} to report, so that play can go on. */
    @Override
    public void accept(GameRecord game) {
        try {
            write(game);
        } catch (IOException e) {
            lastFault = e;
            lost++;
        }
    }

    @Override
    public void close() throws IOException {
        try (file) {
            if (file != null && lastFault != null) {
                throw Failure.cannot("record " + Text.count(lost, "game") + " to " + file.path(), lastFault);
            }
        }
    }
}
