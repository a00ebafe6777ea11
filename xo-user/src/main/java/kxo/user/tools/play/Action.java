package kxo.user.tools.play;

import kxo.game.Rules;
import kxo.user.viewer.board.CellPicker;
import kxo.user.viewer.terminal.KeyBinding;

/**
 * The table of letters in {@code play} and {@code join}: what a person can ask for, besides a move. No letter here has
 * another meaning on another page, or is a column of the default board.
 */
enum Action {
    UNDO('u', 3, "undo", "undo your last move", ""),
    HINT('h', 4, "hint", "show a hint", ""),
    RESIGN('x', 2, "resign", "resign", "Resign this game?"),
    NEW_GAME('m', 5, "rematch", "rematch: start a new game", "Drop this game for a new one?"),
    SWAP_MARKS('o', 0, "", "new game with the other mark", "Drop this game, and swap the marks?"),
    SWAP_FIRST('f', 0, "", "new game that the other player starts", "Drop this game, and swap who starts?"),
    NEXT_LEVEL(
            'k',
            1,
            "level",
            "new game at the next level, from beginner up to perfect",
            "Drop this game for the next level?"),
    LEAVE('q', 9, "leave", "leave this page", "Drop this game, and leave?");

    private final char letter;
    private final int place;
    private final String hint;
    private final String help;

    /** What to ask first, for an action that would end a game in progress. */
    final String question;

    Action(char letter, int place, String hint, String help, String question) {
        this.letter = letter;
        this.place = place;
        this.hint = hint;
        this.help = help;
        this.question = question;
    }

    /** The rules decide the key's name, since a letter that is also a column needs Enter. */
    KeyBinding<PlayPage> binding(Rules rules) {
        String name = CellPicker.keyName(letter, rules);
        KeyBinding<PlayPage> row = new KeyBinding<PlayPage>(name, help).on("" + letter, page -> page.request(this));
        return hint.isEmpty() ? row : row.withHint(place, name, hint);
    }
}
