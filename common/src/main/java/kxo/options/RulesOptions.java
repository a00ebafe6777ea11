package kxo.options;

import java.util.Objects;
import java.util.OptionalInt;
import kxo.game.Notation;
import kxo.game.Rules;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose the rules: {@code --size}, {@code --goal} and {@code --exact}. */
public final class RulesOptions {
    @Option(
            names = "--size",
            paramLabel = "SIZE",
            description = "The board's size: N or COLSxROWS, from 1 to 26 each way. Default: 4.")
    private @Nullable String size;

    @Option(
            names = "--goal",
            paramLabel = "K",
            description = "How many marks in a row win. Default: 3 up to size 4, 4 up to size 7, else 5.")
    private @Nullable Integer goal;

    @Option(names = "--exact", description = "A row that is longer than the goal does not win.")
    private boolean exact;

    boolean isGiven() {
        return size != null || goal != null || exact;
    }

    public Rules rules() {
        return rules(Preset.CLASSIC);
    }

    /** Returns the preset's rules, overridden by these options. */
    Rules rules(Preset preset) {
        Rules board = board(preset);
        int defaultGoal = Objects.requireNonNullElse(preset.goal, board.goal());
        return Program.usage(() -> new Rules(board.columns(), board.rows(), goal == null ? defaultGoal : goal, exact));
    }

    /** Returns the rules for {@code --size} alone, ignoring {@code --goal} and {@code --exact}. */
    public Rules board() {
        return board(Preset.CLASSIC);
    }

    private Rules board(Preset preset) {
        return Program.usage(() -> Notation.size(size == null ? preset.size : size));
    }

    public OptionalInt goal() {
        // Don't check that the goal fits --size, because the board's size may come from a game file instead.
        return goal == null ? OptionalInt.empty() : OptionalInt.of(Program.inRange("--goal", goal, 1, Rules.MAX_SIDE));
    }

    public boolean exact() {
        return exact;
    }
}
