package kxo.ai;

import java.time.Duration;
import java.util.Optional;
import kxo.base.Internal;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Position;

/** An AI that chooses moves. Only one thread uses an agent at a time, but it is not always the same thread. */
@FunctionalInterface
public interface Agent extends AutoCloseable {
    /**
     * Chooses a move in an unfinished position. A built-in agent without a time limit always gives the same answer for
     * the same position and seed.
     *
     * @throws InterruptedException if the thread is interrupted, which is how a caller cancels the search
     */
    Answer choose(Position position, long seed) throws InterruptedException;

    /** Returns the agent's time for each move, as set by {@code time=}, or zero if the agent has no time limit. */
    default Duration time() {
        return Duration.ZERO;
    }

    /** Frees the agent's resources. Another thread may call this method while a search is still running. */
    @Override
    default void close() {}

    // The methods below are internal to kxo, and may change in any release.

    /** Called before each search, for work that doesn't count as thinking time, such as starting a process. */
    default void beforeSearch(SearchRequest request) throws InterruptedException {}

    /** Works like {@link #choose}, but with the request's limits and the context's reusable memory. */
    default Answer search(SearchRequest request, SearchContext context) throws InterruptedException {
        return choose(request.position(), request.seed());
    }

    /** Returns the limits to add to a search request when the move must be made within {@code time}. */
    default Limits limitsForDeadline(Duration time) {
        // Add no time limit to an agent that has none, because its moves would then depend on the machine's speed.
        return time().isZero() ? Limits.NONE : Limits.NONE.withTime(time);
    }

    /** Returns the last search's thinking time if the agent's program runs in a sandbox, which measures that time. */
    @Internal
    default Optional<Duration> chargedTime() {
        return Optional.empty();
    }

    /** Called when a game that the agent played as {@code side} has ended. This method must not block. */
    default void gameOver(GameHistory game, GameRecord record, Mark side) {}
}
