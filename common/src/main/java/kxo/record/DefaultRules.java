package kxo.record;

import java.util.OptionalInt;
import kxo.game.Mark;
import kxo.game.Rules;

/** The rules to assume for a file that doesn't state its rules. If {@code goal} is empty, the size decides the goal. */
public record DefaultRules(int columns, int rows, OptionalInt goal, boolean exact, Mark first) {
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
