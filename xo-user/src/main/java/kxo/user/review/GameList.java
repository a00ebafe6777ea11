package kxo.user.review;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kxo.game.GameRecord;
import kxo.record.DefaultRules;
import kxo.record.GameFile;

/** The games that a {@link ReplayMode} shows, by their index. */
public interface GameList {
    long count();

    /** The game, or an {@link IllegalArgumentException} that says what is wrong with it. */
    GameRecord game(long index) throws IOException;

    static GameList of(GameRecord only) {
        return new GameList() {
            @Override
            public long count() {
                return 1;
            }

            @Override
            public GameRecord game(long index) {
                return only;
            }
        };
    }

    static GameList inFiles(List<Path> paths, DefaultRules defaults) throws IOException {
        List<GameFile> files = new ArrayList<>();
        for (Path path : paths) {
            files.add(new GameFile(path));
        }
        return of(files, defaults);
    }

    /** The games of these files, one after another. Each is parsed only when it is asked for. */
    static GameList of(List<GameFile> files, DefaultRules usual) {
        long count = files.stream().mapToLong(GameFile::count).sum();
        return new GameList() {
            @Override
            public long count() {
                return count;
            }

            @Override
            public GameRecord game(long index) throws IOException {
                long left = index;
                int at = 0;
                while (left >= files.get(at).count()) {
                    left -= files.get(at++).count();
                }
                try {
                    return files.get(at).entry(left).game(usual);
                } catch (IllegalArgumentException e) {
                    throw new IllegalArgumentException(files.get(at).path() + ": " + e.getMessage(), e);
                }
            }
        };
    }
}
