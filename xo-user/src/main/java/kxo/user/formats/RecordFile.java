package kxo.user.formats;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import kxo.base.AppendedFile;
import kxo.base.Failure;
import kxo.base.Text;
import kxo.game.GameRecord;
import kxo.record.RecordFormat;
import org.jspecify.annotations.Nullable;

/** {@code --record} in a command that can carry on without it: a failed write is reported once, at the end. */
public final class RecordFile implements Consumer<GameRecord>, AutoCloseable {
    private final @Nullable AppendedFile writer;
    private @Nullable IOException fault;
    private long lost;

    public RecordFile(Optional<Path> path) {
        writer = path.map(file -> AppendedFile.require(file, "record to")).orElse(null);
    }

    @Override
    public void accept(GameRecord game) {
        try {
            if (writer != null) {
                writer.append(RecordFormat.line(game));
            }
        } catch (IOException e) {
            fault = e;
            lost++;
        }
    }

    @Override
    public void close() throws IOException {
        try (writer) {
            if (writer != null && fault != null) {
                throw Failure.cannot("record " + Text.count(lost, "game") + " to " + writer.path(), fault);
            }
        }
    }
}
