package kxo.user.tools.formats;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import kxo.game.GameRecord;
import kxo.record.DefaultRules;

/**
 * Gives {@code replay} random access to the games of a file, including damaged games. Only a window of games around the
 * last requested index is kept in memory. A request outside the window reads the file again.
 */
public final class GameFile {
    private static final int WINDOW_SIZE = 500;

    private final Path path;
    private final List<GameEntry> window = new ArrayList<>();

    /** The games that the filter rejected, by their index among all the games of the file. Every scan skips them. */
    private final BitSet hidden = new BitSet();

    private final long count;
    private long windowStart;
    private Optional<String> note = Optional.empty();

    /** Opens a file and counts its games without parsing them. */
    public GameFile(Path path) throws IOException {
        this(path, entry -> true);
    }

    private GameFile(Path path, Predicate<GameEntry> wanted) throws IOException {
        this.path = path;
        count = scan(Long.MAX_VALUE, wanted);
    }

    /** Opens a file, and hides the games that don't match {@code wanted}. Damaged games are never hidden. */
    public static GameFile filtered(Path path, Predicate<GameRecord> wanted, DefaultRules defaults) throws IOException {
        return new GameFile(path, entry -> {
            try {
                return wanted.test(entry.game(defaults, Notes.IGNORED));
            } catch (IllegalArgumentException damaged) {
                return true;
            }
        });
    }

    public long count() {
        return count;
    }

    /** Returns a warning about the file as a whole, such as a truncated last record. */
    public Optional<String> note() {
        return note.map(text -> path + ": " + text);
    }

    /** Returns the game at a zero-based index. Throws {@link IllegalArgumentException} if the game is damaged. */
    public GameRecord game(long index, DefaultRules defaults, Consumer<String> notes) throws IOException {
        try {
            GameEntry entry = entry(index);
            return entry.game(defaults, new Notes(path + ": " + entry.location(), notes));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(path + ": " + e.getMessage(), e);
        }
    }

    GameEntry entry(long index) throws IOException {
        if (index < windowStart || index >= windowStart + window.size()) {
            windowStart = Math.max(0, index - WINDOW_SIZE / 2);
            if (scan(windowStart + WINDOW_SIZE, entry -> true) <= index) {
                throw new EOFException("the file has become shorter");
            }
        }
        return window.get((int) (index - windowStart));
    }

    /** Refills {@link #window} by reading the file's first {@code limit} games. Returns the number of games found. */
    private long scan(long limit, Predicate<GameEntry> wanted) throws IOException {
        window.clear();
        long seen = 0;
        try (GameSource games = GameSource.open(Files.newInputStream(path))) {
            GameEntry entry;
            for (int fileIndex = 0; seen < limit && (entry = games.next()) != null; fileIndex++) {
                if (hidden.get(fileIndex) || !wanted.test(entry)) {
                    hidden.set(fileIndex);
                    continue;
                }
                if (seen >= windowStart && window.size() < WINDOW_SIZE) {
                    window.add(entry);
                }
                seen++;
            }
            note = note.or(games::note);
        }
        return seen;
    }
}
