package kxo.record;

import java.util.OptionalInt;
import kxo.game.Mark;
import kxo.game.Rules;

/**
 * The rules for games and positions that don't give their own, as set by {@code --size}, {@code --goal}, {@code
 * --exact} and {@code --first}.
 *
 * @param goal present only if the user gave one; otherwise the size of the board decides
 */
public record DefaultRules(int columns, int rows, OptionalInt goal, boolean exact, Mark first) {
    /** The game of the kernel module, with O to start. */
    public static final DefaultRules KXO =
            new DefaultRules(Rules.KXO.columns(), Rules.KXO.rows(), OptionalInt.empty(), false, Mark.O);

    public static DefaultRules of(Rules rules, Mark first) {
        return new DefaultRules(rules.columns(), rules.rows(), OptionalInt.of(rules.goal()), rules.exact(), first);
    }

    /** The rules for a list of moves, which gives no size. */
    public Rules rules() {
        return forSize(columns, rows);
    }

    /** The rules for a board whose size is known. */
    public Rules forSize(int width, int height) {
        return new Rules(width, height, goal.orElse(Rules.usualGoal(width, height)), exact);
    }
}
