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
import kxo.openings.EvenOpenings;
import kxo.openings.OpeningBook;
import kxo.play.GameSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that plays whole games. */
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

    /** The seed to use if no {@code --seed} was given, in place of a random seed. */
    public void setDefaultSeed(long value) {
        seed.setDefault(value);
    }

    public EngineLog openEngineLog(Consumer<String> warnings) {
        return engineLog.open(warnings);
    }

    /**
     * The settings, with the opening book read. With {@code --balanced}, this searches for {@code wanted} even
     * openings, and tells {@code progress} how many it has found.
     */
    public GameSettings settings(Preset preset, long wanted, IntConsumer progress) throws InterruptedException {
        GameSettings plain = check(preset);
        GameSettings settings = book == null ? plain : plain.withBook(OpeningBook.read(book, plain.rules()));
        return balanced
                ? EvenOpenings.choose(settings, (int) Math.min(wanted, EvenOpenings.MAX_WANTED), progress)
                : settings;
    }

    /** Checks the options, and returns the settings without the opening book. The preset gives what no option names. */
    public GameSettings check(Preset preset) {
        int randomMoves = Objects.requireNonNullElse(opening, book == null ? preset.opening : 0);
        if (book != null && randomMoves != 0) {
            throw new Program.BadUsage("give --opening or --openings, not both");
        }
        if (balanced && book == null && randomMoves == 0) {
            throw new Program.BadUsage("--balanced chooses among openings, so it needs --opening N or --openings FILE");
        }
        Rules chosen = rules.rules(preset);
        return new GameSettings(
                chosen,
                seed.seed(),
                Program.inRange("--opening", randomMoves, 0, chosen.cells()),
                Duration.ofMillis(Program.inRange("--move-timeout", moveTimeout, 1, Integer.MAX_VALUE)));
    }

    public Optional<Path> record() {
        return Optional.ofNullable(record);
    }

    /** The files that the games are written to. */
    public List<Path> outputs() {
        return Stream.concat(record().stream(), engineLog.file().stream()).toList();
    }
}
