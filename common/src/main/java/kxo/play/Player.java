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

    /** Returns the reply that the referee uses instead of a move when the player's time runs out. */
    default Reply timedOut(Ending timeout) {
        return new Reply.Lose(timeout);
    }

    /** Called when the player's game has a result, or was called off. */
    default void gameOver(Game game, Mark side) {}

    /** Stops the player's search and frees its resources. The player may still be asked for a move later. */
    default void release() {}
}
