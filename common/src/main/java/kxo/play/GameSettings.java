package kxo.play;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import kxo.base.Rng;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Players;
import kxo.game.Rules;

/**
 * The settings that all games of a daemon or a match share.
 *
 * @param opening how many moves at the start of each game are random, if there is no opening book
 * @param moveTimeout how far an agent may exceed its time per move ({@code time=}) before it loses the game
 * @param book the openings that the games use in turn; empty if there is no opening book
 */
public record GameSettings(Rules rules, long seed, int opening, Duration moveTimeout, List<List<Cell>> book) {
    /** Board 1 starts at entry 0 of the opening book, board 2 at this entry, and so on, so that their games differ. */
    private static final int BOOK_STRIDE = 101;

    public GameSettings(Rules rules, long seed, int opening, Duration moveTimeout) {
        this(rules, seed, opening, moveTimeout, List.of());
    }

    public GameSettings withSeed(long newSeed) {
        return new GameSettings(rules, newSeed, opening, moveTimeout, book);
    }

    public GameSettings withBook(List<List<Cell>> openings) {
        return new GameSettings(rules, seed, opening, moveTimeout, List.copyOf(openings));
    }

    /** Creates game {@code number} of a series, such as the games of one board. */
    public Game start(Players players, Mark first, long series, long number) {
        return start(players, first, series, number, Math.max(0, series - 1) * BOOK_STRIDE + number - 1);
    }

    /** Creates a game with opening number {@code entry}. After the book's last opening, the numbers wrap around. */
    public Game start(Players players, Mark first, long series, long number, long entry) {
        long gameSeed = Rng.derive(Rng.derive(seed, series), number);
        int board = (int) Math.max(1, series);
        List<Cell> moves = book.isEmpty() ? List.of() : book.get(Math.floorMod(entry, book.size()));
        return new Game(new Game.Start(this, players, Map.of(), first, gameSeed, board, number, moves));
    }
}
