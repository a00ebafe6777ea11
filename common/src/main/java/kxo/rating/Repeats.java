package kxo.rating;

import java.util.HashSet;
import java.util.Set;
import kxo.base.Rng;
import kxo.game.Fixture;
import kxo.game.GameRecord;

/** Detects games that repeat an earlier game. To save memory, only the first 100,000 games are remembered. */
public final class Repeats {
    private static final int MAX_REMEMBERED = 100_000;

    private final Set<Long> seen = new HashSet<>();

    /** Remembers this sequence of games, and returns true if the sequence has not been seen before. */
    public boolean isNew(GameRecord... games) {
        // A game is a repeat if the same versions of the same players made the same moves.
        long hash = 0;
        for (GameRecord game : games) {
            hash = Rng.derive(hash, game.match().map(Fixture::programs).hashCode());
            hash = Rng.derive(hash, PlayerId.of(game, game.first()).hashCode());
            hash = Rng.derive(hash, PlayerId.of(game, game.first().other()).hashCode());
            for (int ply = 0; ply < game.moves().size(); ply++) {
                hash = Rng.derive(hash, game.rules().index(game.moves().get(ply)));
            }
        }
        return seen.size() < MAX_REMEMBERED ? seen.add(hash) : !seen.contains(hash);
    }
}
