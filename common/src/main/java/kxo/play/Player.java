package kxo.play;

import kxo.game.Ending;
import kxo.game.Mark;

/**
 * Plays one side of a game. A player is an agent on a {@link SearchPool}, a person at a keyboard, or a guest on a
 * socket. The {@link Referee} calls these methods on its own thread, which serves all games, so they must not block.
 */
@FunctionalInterface
public interface Player {
    /** Asks for a move. The player answers by calling {@link Turn#reply}, at once or later, on any thread. */
    void ask(Turn turn);

    /** Called when the player's time runs out. Returns the reply that the referee uses instead of a move. */
    default Reply timedOut(Ending timeout) {
        return new Reply.Lose(timeout);
    }

    /** Called when the player's game has a result, or was called off. */
    default void gameOver(Game game, Mark side) {}

    /**
     * Called when the player's turn is cancelled or the player is no longer needed. The player must stop its search and
     * free its resources, but may be asked for a move again later.
     */
    default void release() {}
}
