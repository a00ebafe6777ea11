package kxo.ai;

import java.time.Duration;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Position;

/** Chooses moves. Only one thread uses an agent at a time, though it is not always the same thread. */
@FunctionalInterface
public interface Agent extends AutoCloseable {
    /**
     * Chooses a move in an unfinished position. Unless its budget is a time, a built-in agent gives the same answer
     * whenever it is given the same position and seed.
     *
     * @throws InterruptedException soon after the thread is interrupted, which is how a search is cancelled
     */
    Answer choose(Position position, long seed) throws InterruptedException;

    /** How long a move may take by the agent's own {@code time=}; zero if its budget counts work. */
    default Duration time() {
        return Duration.ZERO;
    }

    /** Frees what the agent holds. It may be called from another thread while a search hangs. */
    @Override
    default void close() {}

    // The methods below are for kxo's own use, and may change.

    /** Does what must come before a search and doesn't count in the move's time, such as starting a program. */
    default void beforeSearch(SearchRequest request) throws InterruptedException {}

    /** Like {@link #choose}, but the caller sets limits, hears of progress, and lends the tables. */
    default Answer search(SearchRequest request, SearchContext context) throws InterruptedException {
        return choose(request.position(), request.seed());
    }

    /** The limits for a move that is due in {@code time}. A budget that counts work is left as it is. */
    default Limits limitsForDeadline(Duration time) {
        return time().isZero() ? Limits.NONE : Limits.NONE.withTime(time);
    }

    /** Tells the agent how a game that it played as {@code side} ended. It must not wait. */
    default void gameOver(GameHistory game, GameRecord record, Mark side) {}
}
