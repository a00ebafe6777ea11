package kxo.user.tools.review;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import kxo.base.Failure;
import kxo.game.GameRecord;
import kxo.record.DefaultRules;
import kxo.user.tools.formats.GameFile;

/** The games that a {@link ReplayPage} shows, by their index from 0. */
final class GameList {
    /** Gives the game with an index. */
    private interface Source {
        GameRecord game(long index) throws IOException;
    }

    private final long count;
    private final Source source;
    private final Map<Long, String> faults = new TreeMap<>();

    private GameList(long count, Source source) {
        this.count = count;
        this.source = source;
    }

    static GameList of(GameRecord only) {
        return new GameList(1, index -> only);
    }

    /** The games of these files, one file after another. Without a filter, a game is parsed only when it is asked for. */
    static GameList inFiles(
            List<Path> paths, DefaultRules defaults, Optional<Predicate<GameRecord>> filter, Consumer<String> notes) {
        List<GameFile> files = new ArrayList<>();
        for (Path path : paths) {
            try {
                files.add(filter.isPresent() ? GameFile.filtered(path, filter.get(), defaults) : new GameFile(path));
            } catch (IOException e) {
                throw Failure.cannot("read " + path, e);
            }
        }
        files.forEach(file -> file.note().ifPresent(notes));
        return new GameList(files.stream().mapToLong(GameFile::count).sum(), index -> {
            int file = 0;
            long indexInFile = index;
            while (indexInFile >= files.get(file).count()) {
                indexInFile -= files.get(file++).count();
            }
            return files.get(file).game(indexInFile, defaults, notes);
        });
    }

    long count() {
        return count;
    }

    /** The index of the game that is nearest to this index. */
    long nearest(long index) {
        return Math.max(0, Math.min(count - 1, index));
    }

    /** The game, or nothing if it is damaged. {@link #faults} then says why. */
    Optional<GameRecord> game(long index) {
        try {
            return Optional.of(source.game(index));
        } catch (IllegalArgumentException | IOException e) {
            faults.put(index, Failure.reason(e));
            return Optional.empty();
        }
    }

    /** What is wrong with the damaged games that have been asked for, by their index. */
    Map<Long, String> faults() {
        return faults;
    }
}
