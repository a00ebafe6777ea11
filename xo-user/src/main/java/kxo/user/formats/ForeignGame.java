package kxo.user.formats;

import java.util.List;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Players;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.record.DefaultRules;

/** Works out the rules and the result of a game from another program. Such files often don't give their rules. */
final class ForeignGame {
    private static final int GOMOKU_GOAL = 5;

    private ForeignGame() {}

    /** Five in a row wherever five fit, unless the user has given another goal. */
    static Rules rules(int columns, int rows, DefaultRules defaults) {
        return Math.max(columns, rows) < GOMOKU_GOAL
                ? defaults.forSize(columns, rows)
                : new Rules(columns, rows, defaults.goal().orElse(GOMOKU_GOAL), defaults.exact());
    }

    /**
     * Plays the moves, and takes the result from the board. If play goes on past six in a row, the rule was exactly
     * five.
     */
    static GameRecord play(Rules rules, Players players, Mark first, List<Cell> moves) {
        Position last;
        try {
            last = Position.after(rules, first, moves);
        } catch (IllegalArgumentException fault) {
            try {
                last = Position.after(new Rules(rules.columns(), rules.rows(), rules.goal(), true), first, moves);
            } catch (IllegalArgumentException alsoWhenExact) {
                throw new IllegalArgumentException(fault.getMessage() + " (played as " + rules + ")", alsoWhenExact);
            }
        }
        return new GameRecord(
                last.rules(), players, 0, first, moves, last.outcome(), GameRecord.naturalReason(last.outcome()));
    }
}
