package kxo.options;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import kxo.base.Failure;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Notation;
import kxo.game.Rules;
import kxo.play.GameSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options of {@code setup}, which reconfigures a running daemon. A setting that is not given keeps its value. */
public final class SetupOptions {
    private static final String USAGE =
            "setup takes reset, --preset, --size, --goal, --exact, --no-exact, --games, --opening, --player-o, --player-x, --seed and --move-timeout";

    @Parameters(
            arity = "0..1",
            paramLabel = "reset",
            description = "First restore the settings that the daemon was started with.")
    private @Nullable String reset;

    @Option(
            names = "--preset",
            paramLabel = "NAME",
            description = "Start from the rules, boards, openings and agents of a preset: " + Preset.NAMES + ".")
    private @Nullable Preset preset;

    @Option(
            names = "--size",
            paramLabel = "SIZE",
            description = "The board's size: N or COLSxROWS. A new size also sets the default goal for that size.")
    private @Nullable String size;

    @Option(names = "--goal", paramLabel = "K", description = "How many marks in a row win.")
    private @Nullable Integer goal;

    @Option(names = "--exact", negatable = true, description = "A row that is longer than the goal does not win.")
    private @Nullable Boolean exact;

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "How many boards play at once, not counting guests' boards.")
    private @Nullable Integer boards;

    @Option(names = "--opening", paramLabel = "N", description = "Start each game with N random moves.")
    private @Nullable Integer opening;

    @Option(
            names = "--player-o",
            paramLabel = "AGENT",
            description =
                    "The agent that plays O. An agent that needs a file must be on the daemon's command line; give its name here.")
    private List<String> playersO = new ArrayList<>();

    @Option(names = "--player-x", paramLabel = "AGENT", description = "The agent that plays X.")
    private List<String> playersX = new ArrayList<>();

    @Option(names = "--seed", paramLabel = "N", description = "The same seed and options give the same moves.")
    private @Nullable Long seed;

    @Option(
            names = "--move-timeout",
            paramLabel = "MS",
            description = "A player loses the game if a move takes this much longer than its time= setting.")
    private @Nullable Long moveTimeout;

    /** Parses the arguments of a {@code setup} command, or throws an {@link IllegalArgumentException}. */
    public static SetupOptions parse(List<String> words) {
        SetupOptions options = new SetupOptions();
        try {
            CommandLine parser = CommandLines.create(options, Map.of());
            parser.setOptionsCaseInsensitive(true).parseArgs(words.toArray(String[]::new));
        } catch (CommandLine.ParameterException e) {
            throw new IllegalArgumentException(Text.escape(Failure.reason(e)) + "; " + USAGE, e);
        }
        if (options.reset != null && !options.reset.equalsIgnoreCase("reset")) {
            throw new IllegalArgumentException("unknown word " + Text.quote(options.reset) + "; " + USAGE);
        }
        return options;
    }

    /** Returns these options as command-line arguments, which {@link #parse} can read back. */
    public List<String> words() {
        List<String> words = new ArrayList<>();
        BiConsumer<String, @Nullable Object> add = (prefix, value) -> {
            if (value != null) {
                words.add(prefix + value);
            }
        };
        add.accept("", reset);
        add.accept("--preset=", preset);
        add.accept("--size=", size);
        add.accept("--goal=", goal);
        add.accept("--", exact == null ? null : exact ? "exact" : "no-exact");
        add.accept("--games=", boards);
        add.accept("--opening=", opening);
        playersO.forEach(agent -> add.accept("--player-o=", agent));
        playersX.forEach(agent -> add.accept("--player-x=", agent));
        add.accept("--seed=", seed);
        add.accept("--move-timeout=", moveTimeout);
        return words;
    }

    public boolean resets() {
        return reset != null;
    }

    public Optional<Preset> preset() {
        return Optional.ofNullable(preset);
    }

    public GameSettings settings(GameSettings before) {
        if (preset == null) {
            return applyOptions(before, null);
        }
        Rules rules = new RulesOptions().rules(preset);
        return applyOptions(new GameSettings(rules, before.seed(), preset.opening, before.moveTimeout()), preset.goal);
    }

    private GameSettings applyOptions(GameSettings before, @Nullable Integer presetGoal) {
        Rules old = before.rules();
        Rules board = size == null ? old : Notation.size(size);
        int defaultGoal = presetGoal != null || board.size().equals(old.size()) ? old.goal() : board.goal();
        Rules rules = new Rules(
                board.columns(), board.rows(), goal == null ? defaultGoal : goal, exact == null ? old.exact() : exact);
        int moves = opening == null
                ? Math.min(before.opening(), rules.cells())
                : (int) Text.number("--opening", opening.toString(), 0, rules.cells());
        // The opening book is dropped if the rules change or if --opening replaces the book with random moves.
        List<List<Cell>> book = rules.equals(old) && opening == null ? before.book() : List.of();
        Duration timeout = moveTimeout == null
                ? before.moveTimeout()
                : Duration.ofMillis(Text.number("--move-timeout", moveTimeout.toString(), 1, Integer.MAX_VALUE));
        return new GameSettings(rules, seed == null ? before.seed() : seed, moves, timeout, book);
    }

    public int boards(int before) {
        return boards == null
                ? preset().map(Preset::boards).orElse(before)
                : (int) Text.number("--games", boards.toString(), 1, DaemonOptions.MAX_BOARDS);
    }

    /** Returns the agent specs for one side as they were typed, or an empty list if the side keeps its agents. */
    public List<String> players(Mark side) {
        return side == Mark.O ? playersO : playersX;
    }
}
