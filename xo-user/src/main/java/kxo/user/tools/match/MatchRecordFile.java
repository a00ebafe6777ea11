package kxo.user.tools.match;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import kxo.base.Failure;
import kxo.game.GameRecord;
import kxo.record.RecordWriter;
import kxo.user.tools.formats.DefaultRulesOptions;
import kxo.user.tools.formats.ValidGames;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A match's record file, which is locked while the match runs. A process loses its lock on a file when it closes any
 * descriptor of that file, so the games are read through the descriptor that holds the lock.
 */
final class MatchRecordFile implements Closeable {
    private final RecordWriter writer;
    private final String name;
    private final @Nullable FileChannel locked;

    private MatchRecordFile(RecordWriter writer, String name, @Nullable FileChannel locked) {
        this.writer = writer;
        this.name = name;
        this.locked = locked;
    }

    /** Without a path, games are discarded. A pipe or a device is only written. */
    static MatchRecordFile open(Optional<Path> path) throws IOException {
        RecordWriter writer = RecordWriter.open(path);
        if (path.filter(Files::isRegularFile).isEmpty()) {
            return new MatchRecordFile(writer, "", null);
        }
        FileChannel file = FileChannel.open(path.get(), StandardOpenOption.READ, StandardOpenOption.WRITE);
        MatchRecordFile ledger = new MatchRecordFile(writer, path.get().toString(), file);
        if (file.tryLock() == null) {
            ledger.close();
            throw new Failure(
                    "another match is recording to " + path.get() + "; wait until it ends, or name another file");
        }
        return ledger;
    }

    /** The seed of the last game, which is the seed of the match that is to be resumed. */
    OptionalLong lastSeed() throws IOException {
        AtomicReference<OptionalLong> seed = new AtomicReference<>(OptionalLong.empty());
        forEachGame(game -> seed.set(OptionalLong.of(game.seed())), fault -> {});
        return Objects.requireNonNull(seed.get());
    }

    /** Reads the games one by one. A damaged line goes to {@code faults}, and its game will be played again. */
    void forEachGame(Consumer<GameRecord> action, Consumer<String> faults) throws IOException {
        if (locked == null) {
            return;
        }
        InputStream in = CloseShieldInputStream.wrap(Channels.newInputStream(locked.position(0)));
        try (ValidGames games =
                new ValidGames(in, new DefaultRulesOptions().defaults(), fault -> faults.accept(name + ": " + fault))) {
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
        try (locked) {
            writer.close();
        }
    }
}
