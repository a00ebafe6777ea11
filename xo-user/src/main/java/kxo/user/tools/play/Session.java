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
 * A person's series of games: against an agent in this process, or as a guest in a daemon. {@link PlayPage} drives a
 * session on the screen, and {@link PipePlay} on a pipe. Every method runs on the session's event loop.
 */
interface Session extends Closeable {
    /** The name in the page's title, which is also the name of the command that starts such a session. */
    String pageName();

    /** The actions that the screen offers for this session. */
    Set<Action> actions();

    /** Carries out an action other than leaving, or refuses it with an {@link IllegalArgumentException}. */
    void act(Action action);

    /** Plays the person's move, or refuses it with an {@link IllegalArgumentException}. */
    void play(Cell cell);

    /** Whether the board and the person's mark are known. A guest learns both only with its first turn of a game. */
    default boolean isSeated() {
        return true;
    }

    /** The person's mark. */
    Mark side();

    /** The game as the person may see it. */
    Event.Board board();

    boolean isPersonsTurn();

    /** Whether the person has moved in a game that isn't over, and so has something to lose. */
    boolean isUnderWay();

    /** What to ask before an action ends the game that is under way. */
    default String question(Action action) {
        return action.question;
    }

    /** The record of the game on the board, once that game has ended or been called off. */
    Optional<GameRecord> result();

    /** The status line, unless the screen should simply ask for the person's move. */
    Optional<StatusLine> status();

    /** Paragraphs for the panel beside the board. */
    List<String> remarks();

    default Optional<Cell> hint() {
        return Optional.empty();
    }

    /** The time that the person has left for this move, if there is a limit. */
    default Optional<Duration> timeLeft() {
        return Optional.empty();
    }

    /** Whether the session has ended without the person leaving it. */
    default boolean isOver() {
        return false;
    }

    /** Tells the person a result, on the screen. */
    default String verdictForPerson(Outcome result) {
        return result.winner()
                .map(winner -> winner == side() ? "You won!" : "You lost.")
                .orElse(verdict(result));
    }

    /** Announces a result on a pipe, in the words of ttt, the game that kxo descends from. */
    static String verdict(Outcome result) {
        return result.winner()
                .map(winner -> winner + " won!")
                .orElse(result.isOver() ? "It is a draw!" : "The game is called off.");
    }

    /** The players of a game in which {@code person} has the mark {@code side}. */
    static Players players(Mark side, String person, String opponent) {
        return side == Mark.O ? new Players(person, opponent) : new Players(opponent, person);
    }
}
