package kxo.play;

import kxo.game.Ending;
import kxo.game.Mark;

/**
 * One side of a game: an agent on a {@link SearchPool}, a person at a keyboard, or a guest on a socket. A {@link
 * Referee} calls these methods on the tick thread, so they must not block.
 */
@FunctionalInterface
public interface Player {
    /** Asks for a move. The player answers with {@link Turn#reply}, now or later and from any thread. */
    void ask(Turn turn);

    /** The reply that counts for the player when its time runs out. */
    default Reply timedOut(Ending timeout) {
        return new Reply.Lose(timeout);
    }

    /** Called when the player's game has a result, or was called off. */
    default void gameOver(Game game, Mark side) {}

    /**
     * Called when the player's turn is withdrawn, or it is no longer needed. It stops thinking and frees what it holds.
     */
    default void release() {}
}
