package kxo.record;

import java.util.OptionalInt;
import kxo.game.Mark;
import kxo.game.Rules;

/**
 * What to take for granted where a file doesn't say: the size for a list of moves, and the rest of the rules for any game.
 *
 * @param goal only if one was asked for
 */
public record DefaultRules(int columns, int rows, OptionalInt goal, boolean exact, Mark first) {
    public static final DefaultRules USUAL =
            new DefaultRules(Rules.KXO.columns(), Rules.KXO.rows(), OptionalInt.empty(), false, Mark.O);

    private static final int GOMOKU_GOAL = 5;

    public static DefaultRules of(Rules rules, Mark first) {
        return new DefaultRules(rules.columns(), rules.rows(), OptionalInt.of(rules.goal()), rules.exact(), first);
    }

    /** For a list of moves. */
    public Rules rules() {
        return forSize(columns, rows);
    }

    public Rules forSize(int width, int height) {
        return new Rules(width, height, goal.orElse(Rules.usualGoal(width, height)), exact);
    }

    /** For another program's game, which is five in a row wherever five fit. */
    Rules forGomoku(int width, int height) {
        return Math.max(width, height) < GOMOKU_GOAL
                ? forSize(width, height)
                : new Rules(width, height, goal.orElse(GOMOKU_GOAL), exact);
    }
}
