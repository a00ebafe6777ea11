package kxo.user.tools.match;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.function.Consumer;
import kxo.base.Failure;
import kxo.game.GameRecord;
import kxo.record.RecordWriter;
import kxo.user.tools.formats.DefaultRulesOptions;
import kxo.user.tools.formats.ValidGames;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/** The {@code --record} file of a match, locked so that two matches can't write to the same file. */
final class MatchRecordFile implements Closeable {
    private final RecordWriter writer;
    private final String name;
    private final @Nullable FileChannel lockedChannel;

    private MatchRecordFile(RecordWriter writer, String name, @Nullable FileChannel lockedChannel) {
        this.writer = writer;
        this.name = name;
        this.lockedChannel = lockedChannel;
    }

    /** Opens and locks the file. Without a path, games are discarded. A pipe or a device is written but not locked. */
    static MatchRecordFile open(Optional<Path> path) throws IOException {
        RecordWriter writer = RecordWriter.open(path);
        if (path.filter(Files::isRegularFile).isEmpty()) {
            return new MatchRecordFile(writer, "", null);
        }
        FileChannel file = FileChannel.open(path.get(), StandardOpenOption.READ, StandardOpenOption.WRITE);
        MatchRecordFile recordFile = new MatchRecordFile(writer, path.get().toString(), file);
        if (file.tryLock() == null) {
            recordFile.close();
            throw new Failure(
                    "another match is recording to " + path.get() + "; wait until it ends, or name another file");
        }
        return recordFile;
    }

    /** Passes each recorded game to {@code action}, and a message for each damaged line to {@code errors}. */
    void forEachGame(Consumer<GameRecord> action, Consumer<String> errors) throws IOException {
        if (lockedChannel == null) {
            return;
        }
        // Don't open the file again. POSIX releases the lock when the process closes any descriptor of the file.
        InputStream in = CloseShieldInputStream.wrap(Channels.newInputStream(lockedChannel.position(0)));
        try (ValidGames games =
                new ValidGames(in, new DefaultRulesOptions().defaults(), fault -> errors.accept(name + ": " + fault))) {
            for (GameRecord game = games.next(); game != null; game = games.next()) {
                action.accept(game);
            }
        }
    }

    void append(GameRecord game) {
        writer.accept(game);
    }

    @Override
    public void close() throws IOException {
        try (lockedChannel) {
            writer.close();
        }
    }
}
