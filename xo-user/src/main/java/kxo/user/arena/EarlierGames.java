package kxo.user.arena;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.function.Consumer;
import kxo.base.Failure;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Players;
import kxo.game.Rules;
import kxo.play.Game;
import kxo.user.formats.DefaultRulesOptions;
import kxo.user.formats.ValidGames;

/** The games that a match has already written to its record file, for {@code --resume}. */
final class EarlierGames {
    /** What identifies a game of a match, before the players have chosen any move. */
    private record Start(Rules rules, long seed, Players players, List<Cell> opening) {}

    /** Several games may start alike. They are taken in the order of the file, which is the order of the match. */
    private final Map<Start, Queue<GameRecord>> games = new HashMap<>();

    private long count;
    private OptionalLong lastSeed = OptionalLong.empty();

    /** A file that doesn't exist yet has no games. A damaged line is reported, and its game is played again. */
    static EarlierGames in(Path file, Consumer<String> notes) {
        EarlierGames earlier = new EarlierGames();
        if (Files.isRegularFile(file)) {
            try (ValidGames games = ValidGames.in(file, new DefaultRulesOptions().defaults(), notes)) {
                for (GameRecord game = games.next(); game != null; game = games.next()) {
                    earlier.add(game);
                }
            } catch (IOException e) {
                throw Failure.cannot("read " + file, e);
            }
        }
        return earlier;
    }

    void add(GameRecord game) {
        if (game.result().isOver()) {
            count++;
            lastSeed = OptionalLong.of(game.seed());
            Start start = new Start(
                    game.rules(), game.seed(), game.players(), game.moves().subList(0, game.opening()));
            games.computeIfAbsent(start, unused -> new ArrayDeque<>()).add(game);
        }
    }

    long count() {
        return count;
    }

    /** The seed of the file's last game, which is the seed of the match that was interrupted. */
    OptionalLong seed() {
        return lastSeed;
    }

    /** The record of a game that is about to start, if that game has been played. Each record is given once. */
    Optional<GameRecord> take(Game game) {
        if (games.isEmpty()) {
            return Optional.empty();
        }
        Start start = new Start(game.settings().rules(), game.settings().seed(), game.players(), game.openingMoves());
        return Optional.ofNullable(games.get(start)).map(Queue::poll);
    }
}
