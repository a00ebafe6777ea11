package kxo.ai;

import java.util.function.Consumer;
import java.util.function.Supplier;
import kxo.game.Position;

/**
 * A request for a move.
 *
 * @param game supplies the moves so far, which are worked out only if the agent asks for them
 * @param limits tighten the agent's own limits
 * @param progress is given the best answer so far, on the thread that searches
 */
public record SearchRequest(
        Position position,
        long seed,
        Supplier<GameHistory> game,
        Limits limits,
        Purpose purpose,
        Consumer<Answer> progress) {
    public enum Purpose {
        /** Only the move matters, so the search may stop once that is certain. */
        MOVE,
        /** The score matters too, so only a proof ends the search before its budget does. */
        ANALYSIS,
        /** One of a series of analyses of related positions, which may reuse the table of the analysis before. */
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

    /** Refuses a position in which there is nothing to search. */
    public static Position requireUnfinished(Position position) {
        if (position.outcome().isOver()) {
            throw new IllegalArgumentException(
                    "the game is over: " + position.outcome().describe());
        }
        return position;
    }

    public void report(Answer best) {
        progress.accept(best);
    }

    public SearchRequest limitedBy(Limits more) {
        return new SearchRequest(position, seed, game, limits.and(more), purpose, progress);
    }
}
