package kxo.user.tools.play;

import java.io.Closeable;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.protocol.Event;
import kxo.user.viewer.terminal.StatusLine;

/**
 * A series of games that the user plays, either against a local agent or as a guest in a daemon. {@link PlayPage} runs
 * a session in a terminal, and {@link PipePlay} runs a session on a pipe. Every method runs on the UI thread.
 */
interface Session extends Closeable {
    /** Returns the name for the page's title bar: "play" or "join". */
    String pageName();

    Set<Action> actions();

    /** Performs any action but LEAVE. Throws {@link IllegalArgumentException} if the action is not allowed now. */
    void act(Action action);

    /** Plays the user's move. Throws {@link IllegalArgumentException} if the move is illegal or out of turn. */
    void play(Cell cell);

    /** Returns whether there is a game to show. A user who joins a daemon sees no game until the user's first turn. */
    default boolean hasGame() {
        return true;
    }

    Mark side();

    /** Returns the current game, without the opponent's evaluation. */
    Event.Board board();

    boolean isUsersTurn();

    /** Returns whether the user has moved in the current game, and that game is not over. */
    boolean isInProgress();

    /** Returns the question to ask before an action ends the game in progress. */
    default String question(Action action) {
        return action.question;
    }

    /** Returns the record of the current game, or empty until that game has ended or been called off. */
    Optional<GameRecord> result();

    /** Returns the message for the status line, or empty if the page should prompt for the user's move. */
    Optional<StatusLine> status();

    /** Returns paragraphs for the panel beside the board, such as the text of a hint. */
    List<String> remarks();

    default Optional<Cell> hint() {
        return Optional.empty();
    }

    /** Returns the time that the user has left for this move, or empty if there is no limit. */
    default Optional<Duration> timeLeft() {
        return Optional.empty();
    }

    /** Returns whether the session has ended by itself, for example because the daemon's games were ended. */
    default boolean isOver() {
        return false;
    }

    default String resultMessageForUser(Outcome result) {
        return result.winner()
                .map(winner -> winner == side() ? "You won!" : "You lost.")
                .orElse(resultMessage(result));
    }

    /** Returns a result in neutral words, such as "X won!", for output on a pipe. */
    static String resultMessage(Outcome result) {
        return result.winner()
                .map(winner -> winner + " won!")
                .orElse(result.isOver() ? "It is a draw!" : "The game is called off.");
    }

    static Players players(Mark side, String user, String opponent) {
        return side == Mark.O ? new Players(user, opponent) : new Players(opponent, user);
    }
}
