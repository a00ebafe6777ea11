package kxo.options;

import kxo.base.Text;
import kxo.game.Rules;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --goal} and {@code --exact}: the rules, short of the size. */
public final class GoalOptions {
    @Option(
            names = "--goal",
            paramLabel = "K",
            description = "Marks in a row that win. Default: 3 up to size 4, 4 up to size 7, else 5.")
    private @Nullable Integer goal;

    @Option(names = "--exact", description = "A longer run does not win.")
    private boolean exact;

    /** Refuses a goal that fits no board, before any size is known. */
    public Rules check() {
        if (goal != null) {
            Text.number("--goal", goal.toString(), 1, Rules.MAX_SIDE);
        }
        return forSize(Rules.MAX_SIDE, Rules.MAX_SIDE);
    }

    public Rules forSize(int columns, int rows) {
        return new Rules(columns, rows, goal == null ? Rules.usualGoal(columns, rows) : goal, exact);
    }
}
