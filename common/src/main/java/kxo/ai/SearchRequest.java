package kxo.ai;

import java.util.function.Consumer;
import java.util.function.Supplier;
import kxo.game.Position;

/**
 * A request to an agent for a move.
 *
 * @param game supplies the game's moves so far, which are computed only if the agent needs them
 * @param limits limits that apply in addition to the agent's own limits
 * @param progress receives the best answer so far, on the search's thread
 */
public record SearchRequest(
        Position position,
        long seed,
        Supplier<GameHistory> game,
        Limits limits,
        Purpose purpose,
        Consumer<Answer> progress) {
    public enum Purpose {
        /** The caller needs only the move, so the search may stop as soon as the best move is certain. */
        MOVE,
        /** The caller also needs an accurate score, so the search uses its whole budget unless it proves the result. */
        ANALYSIS,
        /** The caller analyses a series of related positions, so the search may reuse the last transposition table. */
        SERIES
    }

    public SearchRequest {
        requireUnfinished(position);
    }

    public SearchRequest(Position position, long seed) {
        this(position, seed, () -> GameHistory.reconstruct(position));
    }

    public SearchRequest(Position position, long seed, Supplier<GameHistory> game) {
        this(position, seed, game, Limits.NONE, Purpose.MOVE, progress -> {});
    }

    public SearchRequest withProgressListener(Consumer<Answer> listener) {
        return new SearchRequest(position, seed, game, limits, purpose, listener);
    }

    public SearchRequest withPurpose(Purpose wanted) {
        return new SearchRequest(position, seed, game, limits, wanted, progress);
    }

    public static Position requireUnfinished(Position position) {
        if (position.outcome().isOver()) {
            throw new IllegalArgumentException(
                    "the game is over: " + position.outcome().describe());
        }
        return position;
    }

    public SearchRequest limitedBy(Limits more) {
        return new SearchRequest(position, seed, game, limits.min(more), purpose, progress);
    }
}
