package kxo.user.play;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import kxo.game.Rules;
import kxo.user.play.Session.Action;
import kxo.user.review.CellPicker;
import kxo.user.screen.Binding;
import kxo.user.screen.Keymap;
import kxo.user.screen.Keymap.Hint;

/** The keys of {@code play} and {@code join}, besides those of the {@link CellPicker}. */
public final class PlayKeys {
    private static final String NO_QUESTION = "";

    /**
     * A letter that asks the session for an action.
     *
     * @param place the letter's position in the key line, or 0 if only the list of keys shows it
     * @param question what to ask first, if the action would end a game in progress
     */
    private record Letter(char letter, Action action, int place, String hint, String help, String question) {}

    private static final List<Letter> LETTERS = List.of(
            new Letter('u', Action.UNDO, 3, "undo", "undo your last move", NO_QUESTION),
            new Letter('h', Action.HINT, 4, "hint", "hint", NO_QUESTION),
            new Letter('r', Action.RESIGN, 1, "resign", "resign", "Resign this game?"),
            new Letter('n', Action.NEW_GAME, 5, "new", "new game", "Drop this game for a new one?"),
            new Letter(
                    's',
                    Action.SWAP_MARKS,
                    0,
                    "",
                    "new game with the other mark",
                    "Drop this game, and swap the marks?"),
            new Letter(
                    'f',
                    Action.SWAP_FIRST,
                    0,
                    "",
                    "new game that the other player starts",
                    "Drop this game, and swap who starts?"),
            new Letter(
                    'l',
                    Action.NEXT_LEVEL,
                    2,
                    "level",
                    "new game at the next level: easy, medium, hard, perfect",
                    "Drop this game for the next level?"));

    private PlayKeys() {}

    /** The letters for these actions, and q. A letter that names a column under these rules is shown with ",Enter". */
    static Keymap<PlayMode> letters(Set<Action> actions, Rules rules) {
        List<Binding<PlayMode>> rows = new ArrayList<>();
        for (Letter key : LETTERS) {
            if (actions.contains(key.action)) {
                String name = CellPicker.keyName(key.letter, rules);
                Binding<PlayMode> row = new Binding<PlayMode>(name, key.help)
                        .on("" + key.letter, mode -> mode.request(key.action, key.question));
                rows.add(key.place == 0 ? row : row.withHint(key.place, name, key.hint));
            }
        }
        String quit = CellPicker.keyName('q', rules);
        rows.add(new Binding<PlayMode>(quit, "quit; so does Ctrl+C")
                .withHint(6, quit, "quit")
                .on("q", mode -> mode.confirm("Drop this game, and quit?", mode::quit)));
        return new Keymap<>(rows);
    }

    /** The review's key acts only after a game. No cell is typed then, so it never waits for Enter. */
    static Keymap<PlayMode> review(boolean afterGame) {
        Binding<PlayMode> row = new Binding<>("w", "after a game: review it, and see why it was lost");
        return new Keymap<>(List.of(afterGame ? row.withHint(7, "w", "why").on("w", PlayMode::openReview) : row));
    }

    static List<Hint> help(Set<Action> actions, Rules rules) {
        List<Hint> own = review(false).plus(letters(actions, rules)).help();
        return Stream.concat(CellPicker.KEYS.help().stream(), own.stream()).toList();
    }

    /** The list of keys on the default board, for the manual. */
    public static List<Hint> help(boolean asGuest) {
        return help(asGuest ? GuestSession.ACTIONS : EnumSet.allOf(Action.class), Rules.KXO);
    }
}
