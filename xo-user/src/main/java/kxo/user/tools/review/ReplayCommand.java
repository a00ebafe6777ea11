package kxo.user.tools.review;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import kxo.ai.catalog.AgentSpec;
import kxo.base.Failure;
import kxo.game.GameRecord;
import kxo.game.Rules;
import kxo.options.Program;
import kxo.protocol.Command;
import kxo.record.DefaultRules;
import kxo.user.console.LocalZone;
import kxo.user.console.ProgressLine;
import kxo.user.console.Stdio;
import kxo.user.console.Stdout;
import kxo.user.console.Switches;
import kxo.user.console.UserCommand;
import kxo.user.tools.formats.DefaultRulesOptions;
import kxo.user.tools.formats.GameFilter;
import kxo.user.tools.formats.GameFormat;
import kxo.user.tools.formats.KeptGames;
import kxo.user.tools.formats.ValidGames;
import kxo.user.viewer.terminal.EventLoop;
import kxo.user.viewer.terminal.PageStack;
import kxo.user.viewer.terminal.Screen;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
        name = "replay",
        description = {
            "Lists games and plays them back in a terminal, and prints them on a pipe. It reads " + ValidGames.FORMATS
                    + ".",
            "--size, --goal, --exact and --first apply only to games that don't give their own rules."
        },
        abbreviateSynopsis = true)
public final class ReplayCommand extends UserCommand {
    @Parameters(
            paramLabel = "FILE",
            description = "Files of games; - is stdin. Default: the games that you have played in a terminal.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = "--review",
            description = "Score every move, mark the mistakes, and name the move that lost the game.")
    private boolean review;

    @Option(
            names = "--agent",
            paramLabel = "AGENT",
            description = "Review with this agent, as in negamax:time=1s. Default: negamax.")
    private @Nullable AgentSpec agent;

    @Option(names = "--to", paramLabel = "FORMAT", description = "Print the games as jsonl, history, sgf or psq.")
    private @Nullable GameFormat format;

    @Option(names = "--delay", paramLabel = "MS", description = "How long each move is shown. Default: 400.")
    private long delay = ReplayPage.DEFAULT_DELAY;

    @Mixin
    private GameFilter filter = new GameFilter();

    @Mixin
    private DefaultRulesOptions rules = new DefaultRulesOptions();

    @Mixin
    private Switches.Ascii ascii = new Switches.Ascii();

    private boolean damaged;
    private final Set<String> notes = new LinkedHashSet<>();

    @Override
    protected int run(Stdout out) throws IOException, InterruptedException {
        DefaultRules defaults = rules.defaults();
        Predicate<GameRecord> wanted = filter.predicate(LocalZone.find());
        int tick = Program.inRange("--delay", delay, 0, Command.MAX_DELAY_MILLIS);
        if (isReviewed() && format == GameFormat.PSQ) {
            throw new Program.BadUsage("the psq format cannot store a review; use --to jsonl, history or sgf");
        }
        List<Path> sources = files.isEmpty() ? List.of(KeptGames.path(System.getenv())) : files;
        if (files.isEmpty() && Files.notExists(sources.get(0))) {
            throw new Failure("you have no games yet in " + sources.get(0)
                    + "; play a game with xo-user play first, or name a file of games, or - for stdin");
        }
        if (format == null && sources.stream().allMatch(Files::isRegularFile) && Stdio.isInteractive()) {
            show(sources, defaults, wanted, tick, out);
        } else {
            print(sources, defaults, wanted, out);
        }
        filter.report(this::warn);
        notes.forEach(this::warn);
        return damaged ? Program.FAILED : 0;
    }

    private boolean isReviewed() {
        return review || agent != null;
    }

    private AgentSpec reviewer(Rules board) {
        return agent == null ? Reviewer.defaultAgent(board) : agent;
    }

    private void show(List<Path> sources, DefaultRules defaults, Predicate<GameRecord> wanted, int tick, Stdout out)
            throws IOException {
        List<Path> opened = new ArrayList<>();
        for (Path file : sources) {
            List<String> errors = new ArrayList<>();
            try (ValidGames games = ValidGames.in(file, defaults, errors::add)) {
                if (games.next() != null) {
                    opened.add(file);
                    notes.addAll(games.notes());
                } else {
                    errors.forEach(this::reportDamage);
                    noteIfEmpty(file, games);
                }
            } catch (IOException e) {
                reportDamage(Failure.reason(Failure.cannot("read " + file, e)));
            }
        }
        GameList games =
                GameList.inFiles(opened, defaults, filter.isSet() ? Optional.of(wanted) : Optional.empty(), notes::add);
        if (games.count > 0) {
            ReplayPage.Settings settings = new ReplayPage.Settings(this::reviewer, isReviewed(), tick);
            EventLoop loop = new EventLoop();
            PageStack pages = new PageStack(loop);
            // With no file argument the list holds the user's own games, so start at the most recent game.
            long first = files.isEmpty() ? games.count - 1 : 0;
            ZoneId zone = LocalZone.find().orElse(ZoneOffset.UTC);
            pages.push(
                    games.count == 1
                            ? new ReplayPage(games, 0, settings, pages, index -> {})
                            : new GameListPage(games, first, settings, pages, zone));
            loop.run(pages, new Screen(ascii.isSet));
            pages.exitLines().forEach(out::line);
            games.errors().values().forEach(this::reportDamage);
        }
    }

    private void print(List<Path> sources, DefaultRules defaults, Predicate<GameRecord> wanted, Stdout out)
            throws InterruptedException {
        try (ProgressLine progress = new ProgressLine(err())) {
            PipeReplay printer = new PipeReplay(
                    Optional.ofNullable(format),
                    isReviewed() ? Optional.of(this::reviewer) : Optional.empty(),
                    ascii.isSet || !Stdio.isUnicode(),
                    out,
                    progress::show);
            // Flushing before each error keeps games and errors in order when both go to the same place.
            Consumer<String> errors = error -> {
                out.flush();
                reportDamage(error);
            };
            for (Path file : sources) {
                // The next game from a pipe may take a long time to arrive, so each game is shown at once.
                boolean mayWait = !Files.isRegularFile(file);
                try (ValidGames games = ValidGames.in(file, defaults, errors)) {
                    for (GameRecord game = games.next(); game != null; game = games.next()) {
                        if (wanted.test(game)) {
                            printer.print(game);
                        }
                        if (mayWait) {
                            out.flush();
                        }
                    }
                    notes.addAll(games.notes());
                    noteIfEmpty(file, games);
                } catch (IOException e) {
                    errors.accept(Failure.reason(Failure.cannot("read " + file, e)));
                }
                out.flush();
            }
        }
    }

    private void noteIfEmpty(Path file, ValidGames games) {
        if (games.wasEmpty()) {
            warn("there are no games in " + file);
        }
    }

    private void reportDamage(String error) {
        damaged = true;
        warn(error);
    }
}
