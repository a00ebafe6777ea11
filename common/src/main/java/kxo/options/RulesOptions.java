package kxo.options;

import kxo.game.Mark;
import kxo.game.Notation;
import kxo.game.Rules;
import kxo.record.DefaultRules;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code --size}, {@code --goal} and {@code --exact}. */
public final class RulesOptions {
    @Option(names = "--size", paramLabel = "SIZE", description = "N or COLSxROWS, from 1 to 26 each way. Default: 4.")
    private String size = "4";

    @Mixin
    private GoalOptions goal = new GoalOptions();

    public Rules rules() {
        return Program.usage(() -> {
            Rules board = Notation.size(size);
            return goal.forSize(board.columns(), board.rows());
        });
    }

    /** What to assume of games and positions that don't give their rules. */
    public DefaultRules assumptions(Mark first) {
        return Program.usage(() -> goal.assumptions(Notation.size(size), first));
    }
}
