package kxo.user.formats;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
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
    private long count;
    private long windowStart;

    /** Counts the games, without parsing them. */
    public GameFile(Path path) throws IOException {
        this.path = path;
        count = scan(Long.MAX_VALUE);
    }

    /** Hides the games that fail a test. Damaged games stay, since any of them may be a game that is wanted. */
    public void keepOnly(Predicate<GameRecord> wanted, DefaultRules defaults) throws IOException {
        try (GameReader games = new GameReader(Files.newInputStream(path))) {
            int place = 0;
            for (GameEntry entry = games.next(); entry != null; entry = games.next()) {
                hidden.set(place++, fails(entry, wanted, defaults));
            }
        }
        count = scan(Long.MAX_VALUE);
    }

    private static boolean fails(GameEntry entry, Predicate<GameRecord> wanted, DefaultRules defaults) {
        try {
            return !wanted.test(entry.game(defaults));
        } catch (IllegalArgumentException damaged) {
            return false;
        }
    }

    public long count() {
        return count;
    }

    /** The game with this index, from 0, or an {@link IllegalArgumentException} with its file, line and fault. */
    public GameRecord game(long index, DefaultRules defaults) throws IOException {
        try {
            return entry(index).game(defaults);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(path + ": " + e.getMessage(), e);
        }
    }

    GameEntry entry(long index) throws IOException {
        if (index < windowStart || index >= windowStart + window.size()) {
            windowStart = Math.max(0, index - WINDOW_SIZE / 2);
            if (scan(windowStart + WINDOW_SIZE) <= index) {
                throw new EOFException("the file has become shorter");
            }
        }
        return window.get((int) (index - windowStart));
    }

    /** Reads up to {@code limit} entries that are not hidden from the start, fills the window, and returns how many were read. */
    private long scan(long limit) throws IOException {
        window.clear();
        long seen = 0;
        try (GameReader games = new GameReader(Files.newInputStream(path))) {
            int place = 0;
            for (GameEntry entry; seen < limit && (entry = games.next()) != null; ) {
                if (!hidden.get(place++) && seen++ >= windowStart && window.size() < WINDOW_SIZE) {
                    window.add(entry);
                }
            }
        }
        return seen;
    }
}
