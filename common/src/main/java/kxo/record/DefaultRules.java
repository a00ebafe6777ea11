package kxo.record;

import java.util.OptionalInt;
import kxo.game.Mark;
import kxo.game.Rules;

/**
 * The rules to assume for a game or position whose file doesn't state its rules. The options {@code --size}, {@code
 * --goal}, {@code --exact} and {@code --first} set these defaults.
 *
 * @param goal the value of {@code --goal}; empty to use the default goal for the board's size
 */
public record DefaultRules(int columns, int rows, OptionalInt goal, boolean exact, Mark first) {
    /** The rules of the kxo kernel module, with O moving first. */
    public static final DefaultRules KXO =
            new DefaultRules(Rules.KXO.columns(), Rules.KXO.rows(), OptionalInt.empty(), false, Mark.O);

    /** Returns the rules for input that doesn't show the size of the board, such as a list of moves. */
    public Rules rules() {
        return forSize(columns, rows);
    }

    /** Returns the rules for input that shows the size of the board, such as a position. */
    public Rules forSize(int width, int height) {
        return new Rules(width, height, goal.orElse(Rules.usualGoal(width, height)), exact);
    }
}
