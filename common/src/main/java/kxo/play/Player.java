package kxo.play;

import kxo.game.Ending;
import kxo.game.Mark;

/**
 * Whoever takes one side of a game: an agent on a {@link SearchPool}, a person at a keyboard, or a guest on a socket. A {@link Referee} calls
 * it on the owner thread, where it must not wait.
 */
@FunctionalInterface
public interface Player {
    /** Asks for a move. The player answers with {@link Turn#reply}, now or later and from any thread. */
    void ask(Turn turn);

    /** What comes of its time running out. */
    default Reply timedOut(Ending timeout) {
        return new Reply.Lose(timeout);
    }

    /** Its game has a result, or was called off. */
    default void gameOver(Game game, Mark side) {}

    /** Its turn is withdrawn, or it is no longer needed: it stops thinking and lets go of what it holds. */
    default void release() {}
}
