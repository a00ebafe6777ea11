package kxo.user.tools.play;

import kxo.game.Rules;
import kxo.user.viewer.board.CellPicker;
import kxo.user.viewer.terminal.KeyBinding;

/**
 * The commands that the user can give in {@code play} and {@code join}, each with its key. When adding a key, avoid the
 * default board's column letters, and keys that mean something else on another page.
 */
enum Action {
    UNDO('u', 3, "undo", "undo your last move", ""),
    HINT('h', 4, "hint", "show a hint", ""),
    RESIGN('x', 2, "resign", "resign", "Resign this game?"),
    NEW_GAME('m', 5, "rematch", "rematch: start a new game", "Abandon this game for a new one?"),
    SWAP_MARKS('o', 0, "", "new game with the other mark", "Abandon this game, and swap the marks?"),
    SWAP_FIRST('f', 0, "", "new game that the other player starts", "Abandon this game, and swap who starts?"),
    NEXT_LEVEL(
            'k',
            1,
            "level",
            "new game at the next level, from beginner up to perfect",
            "Abandon this game for the next level?"),
    LEAVE('q', 9, "leave", "leave this page", "Abandon this game, and leave?");

    private final char letter;
    private final int keyBarIndex;
    private final String hint;
    private final String help;

    /** The question to ask before this action ends a game in progress, or an empty string if none is needed. */
    final String question;

    Action(char letter, int keyBarIndex, String hint, String help, String question) {
        this.letter = letter;
        this.keyBarIndex = keyBarIndex;
        this.hint = hint;
        this.help = help;
        this.question = question;
    }

    KeyBinding<PlayPage> binding(Rules rules) {
        String name = CellPicker.keyName(letter, rules);
        KeyBinding<PlayPage> row = new KeyBinding<PlayPage>(name, help).on("" + letter, page -> page.request(this));
        return hint.isEmpty() ? row : row.withHint(keyBarIndex, name, hint);
    }
}
