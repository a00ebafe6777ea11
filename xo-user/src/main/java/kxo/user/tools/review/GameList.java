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
import org.apache.commons.io.function.IOFunction;

/** The games that {@code replay} shows, indexed from 0. A game that can't be parsed still has an index. */
final class GameList {
    final long count;
    private final IOFunction<Long, GameRecord> source;
    private final Map<Long, String> errors = new TreeMap<>();

    private GameList(long count, IOFunction<Long, GameRecord> source) {
        this.count = count;
        this.source = source;
    }

    static GameList of(GameRecord only) {
        return new GameList(1, index -> only);
    }

    /** Returns the games in these files, in order. Without a filter, each game is parsed only when it is requested. */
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

    long clampIndex(long index) {
        return Math.max(0, Math.min(count - 1, index));
    }

    /** Returns the game at an index, or empty if the game is damaged. {@link #errors} then has the cause. */
    Optional<GameRecord> game(long index) {
        try {
            return Optional.of(source.apply(index));
        } catch (IllegalArgumentException | IOException e) {
            errors.put(index, Failure.reason(e));
            return Optional.empty();
        }
    }

    /** Returns the error message of each damaged game that has been requested so far, by the game's index. */
    Map<Long, String> errors() {
        return errors;
    }
}
