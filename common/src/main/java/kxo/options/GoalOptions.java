package kxo.options;

import java.util.OptionalInt;
import kxo.base.Text;
import kxo.game.Mark;
import kxo.game.Rules;
import kxo.record.DefaultRules;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --goal} and {@code --exact}: the rules, short of the size. */
final class GoalOptions {
    @Option(
            names = "--goal",
            paramLabel = "K",
            description = "Marks in a row that win. Default: 3 up to size 4, 4 up to size 7, else 5.")
    private @Nullable Integer goal;

    @Option(names = "--exact", description = "A longer run does not win.")
    private boolean exact;

    /** Refuses a goal that fits no board, before any size is known. */
    private void check() {
        if (goal != null) {
            Text.number("--goal", goal.toString(), 1, Rules.MAX_SIDE);
        }
    }

    /** What to assume of games and positions that don't give their rules. */
    DefaultRules assumptions(Rules board, Mark first) {
        check();
        return new DefaultRules(
                board.columns(), board.rows(), goal == null ? OptionalInt.empty() : OptionalInt.of(goal), exact, first);
    }

    Rules forSize(int columns, int rows) {
        return new Rules(columns, rows, goal == null ? Rules.usualGoal(columns, rows) : goal, exact);
    }
}
