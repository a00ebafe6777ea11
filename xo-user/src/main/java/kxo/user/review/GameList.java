package kxo.user.review;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import kxo.base.Failure;
import kxo.game.GameRecord;
import kxo.record.DefaultRules;
import kxo.user.formats.GameFile;

/** The games that a {@link ReplayMode} shows, by their index from 0. */
public record GameList(long count, Source source) {
    /** Gives the game with an index. */
    public interface Source {
        GameRecord game(long index) throws IOException;
    }

    public static GameList of(GameRecord only) {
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
            return files.get(file).game(indexInFile, defaults);
        });
    }

    /** The game, or an {@link IllegalArgumentException} that says what is wrong with it. */
    public GameRecord game(long index) throws IOException {
        return source.game(index);
    }
}
