package kxo.options;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import kxo.ai.external.EngineLog;
import kxo.game.Rules;
import kxo.openings.BalancedOpenings;
import kxo.openings.OpeningBook;
import kxo.play.GameSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that all commands that play whole games share: the rules, seed, openings, timeout and output files. */
public final class GameOptions {
    @Mixin
    private RulesOptions rules = new RulesOptions();

    @Mixin
    private SeedOption seed = new SeedOption();

    @Option(
            names = "--opening",
            paramLabel = "N",
            description = "Start each game with N random moves near the centre. Default: 0.")
    private @Nullable Integer opening;

    @Option(
            names = "--openings",
            paramLabel = "FILE",
            description = "Start each game with the next line of FILE: a list of cells, or of Gomocup's offsets.")
    private @Nullable Path book;

    @Option(
            names = "--balanced",
            description = "Use only the openings in which a search finds equal chances for both sides.")
    private boolean balanced;

    @Option(
            names = "--move-timeout",
            paramLabel = "MS",
            description =
                    "An agent loses the game if a move takes this much longer than its time= setting. Default: 60000.")
    private long moveTimeout = 60_000;

    @Option(
            names = "--record",
            paramLabel = "FILE",
            description = "Append each finished game to FILE as one JSON line.")
    private @Nullable Path record;

    @Mixin
    private EngineLogOption engineLog = new EngineLogOption();

    boolean setsRulesOrOpenings() {
        return rules.isGiven() || opening != null || book != null || balanced;
    }

    public EngineLog openEngineLog(Consumer<String> warnings) {
        return engineLog.open(warnings);
    }

    /** Builds the settings from the options. With {@code --balanced}, finds up to {@code wanted} balanced openings. */
    public GameSettings settings(Preset preset, long wanted, IntConsumer progress) throws InterruptedException {
        return balance(unbalancedSettings(preset), wanted, progress);
    }

    /** Builds the settings and reads the opening book, but ignores {@code --balanced}. */
    public GameSettings unbalancedSettings(Preset preset) {
        GameSettings withoutBook = check(preset);
        return book == null ? withoutBook : withoutBook.withBook(OpeningBook.read(book, withoutBook.rules()));
    }

    /** With {@code --balanced}, keeps up to {@code wanted} openings that give both sides equal chances. */
    public GameSettings balance(GameSettings settings, long wanted, IntConsumer progress) throws InterruptedException {
        int count = (int) Math.min(wanted, BalancedOpenings.MAX_WANTED);
        return balanced ? BalancedOpenings.choose(settings, count, progress) : settings;
    }

    /** Checks the options, and returns the settings without the opening book. The preset supplies the defaults. */
    public GameSettings check(Preset preset) {
        int randomMoves = Objects.requireNonNullElse(opening, book == null ? preset.opening : 0);
        if (book != null && randomMoves != 0) {
            throw new Program.BadUsage("give --opening or --openings, not both");
        }
        if (balanced && book == null && randomMoves == 0) {
            throw new Program.BadUsage("--balanced chooses among openings, so it needs --opening N or --openings FILE");
        }
        Rules chosen = rules.rules(preset);
        Program.inRange("--opening", randomMoves, 0, chosen.cells());
        Program.inRange("--move-timeout", moveTimeout, 1, Integer.MAX_VALUE);
        return new GameSettings(chosen, seed.seed(), randomMoves, Duration.ofMillis(moveTimeout));
    }

    public Optional<Path> record() {
        return Optional.ofNullable(record);
    }

    public List<Path> outputs() {
        return Stream.concat(record().stream(), engineLog.file().stream()).toList();
    }
}
