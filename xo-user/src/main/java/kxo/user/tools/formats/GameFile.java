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
 * Gives the games of a file by their index, damaged games included. Only a window of games around the last index is
 * held in memory, and the file is read again for any other.
 */
public final class GameFile {
    private static final int WINDOW_SIZE = 500;

    private final Path path;
    private final List<GameEntry> window = new ArrayList<>();
    private final BitSet hidden = new BitSet();
    private final long count;
    private long windowStart;
    private Optional<String> note = Optional.empty();

    /** Counts the games, without parsing them. */
    public GameFile(Path path) throws IOException {
        this(path, entry -> true);
    }

    private GameFile(Path path, Predicate<GameEntry> wanted) throws IOException {
        this.path = path;
        count = scan(Long.MAX_VALUE, wanted);
    }

    /** Only the games that pass a test. Damaged games stay too, since any of them may be a game that is wanted. */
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

    /** What a person should know about the file, though it is no fault. */
    public Optional<String> note() {
        return note.map(text -> path + ": " + text);
    }

    /** The game with this index, from 0, or an {@link IllegalArgumentException} with its file, place and fault. */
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

    /**
     * Reads the file from its start until it has seen {@code limit} games, fills the window, and returns how many it saw. A
     * game that is not {@code wanted} is hidden, from this scan and from all later scans.
     */
    private long scan(long limit, Predicate<GameEntry> wanted) throws IOException {
        window.clear();
        long seen = 0;
        try (GameSource games = GameSource.open(Files.newInputStream(path))) {
            GameEntry entry;
            for (int place = 0; seen < limit && (entry = games.next()) != null; place++) {
                if (hidden.get(place) || !wanted.test(entry)) {
                    hidden.set(place);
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
