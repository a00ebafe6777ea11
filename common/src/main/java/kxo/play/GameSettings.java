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
 * What all the games of a run have in common.
 *
 * @param opening how many moves at the start of each game are random, if there is no book
 * @param moveTimeout how long a search may run past its agent's own time
 * @param book the openings to take in turn, if any
 */
public record GameSettings(Rules rules, long seed, int opening, Duration moveTimeout, List<List<Cell>> book) {
    /** Each board starts this much further into the book, so that neighbours don't play alike. */
    private static final int BOOK_STRIDE = 101;

    public GameSettings(Rules rules, long seed, int opening, Duration moveTimeout) {
        this(rules, seed, opening, moveTimeout, List.of());
    }

    public GameSettings withBook(List<List<Cell>> openings) {
        return new GameSettings(rules, seed, opening, moveTimeout, List.copyOf(openings));
    }

    /** Starts the game that these two numbers name within the run. Games with the same numbers open alike. */
    public Game start(Players players, Mark first, long series, long number) {
        return start(players, first, series, number, Math.max(0, series - 1) * BOOK_STRIDE + number - 1);
    }

    /** Starts a game from this entry of the book. Entries past the end of the book wrap around. */
    public Game start(Players players, Mark first, long series, long number, long entry) {
        return new Game(new Game.Start(
                this,
                players,
                Map.of(),
                first,
                Rng.derive(Rng.derive(seed, series), number),
                (int) Math.max(1, series),
                number,
                book.isEmpty() ? List.of() : book.get(Math.floorMod(entry, book.size()))));
    }
}
