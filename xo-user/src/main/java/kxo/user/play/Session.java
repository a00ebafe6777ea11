package kxo.user.play;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Rules;
import kxo.user.screen.GamePage;
import kxo.user.screen.ScreenBars.Notice;

/** A person's games, as {@link PlayMode} needs them: against an agent here, or as a guest in a daemon. */
interface Session {
    /** What a person can ask for with a letter. One with a question ends a game in progress, and so asks first. */
    enum Action {
        UNDO('u', "undo", "undo your last move", ""),
        HINT('h', "hint", "hint", ""),
        RESIGN('r', "resign", "resign", "Resign this game?"),
        NEW('n', "new", "new game", "Drop this game for a new one?"),
        SWAP_MARKS('s', "swap", "new game with the other mark", "Drop this game, and swap the marks?"),
        SWAP_FIRST('f', "first", "new game that the other player starts", "Drop this game, and swap who starts?"),
        LEVEL(
                'l',
                "level",
                "new game at the next level: easy, medium, hard, perfect",
                "Drop this game for the next level?"),
        QUIT('q', "quit", "quit; so does Ctrl+C", "Drop this game, and quit?");

        final char letter;
        final String brief;
        final String help;
        final String question;

        Action(char letter, String brief, String help, String question) {
            this.letter = letter;
            this.brief = brief;
            this.help = help;
            this.question = question;
        }
    }

    Set<Action> actions();

    /** Carries out one of them, other than quitting, or refuses with an {@link IllegalArgumentException}. */
    void act(Action action);

    /** Plays the person's move, or refuses likewise. */
    void play(Cell cell);

    Rules rules();

    Mark side();

    /** Whether the person has moved in a game that isn't over, and so has something to lose. */
    boolean isUnderWay();

    /** The game that is shown, if it has a result. */
    Optional<GameRecord> finishedGame();

    /** What the status line says when it is not the person's move. */
    Optional<Notice> status();

    /** For the screen's top right corner. */
    default List<String> corner() {
        return List.of();
    }

    GamePage page(Cell cursor);

    /** Whether it has ended by itself. */
    default boolean isOver() {
        return false;
    }
}
