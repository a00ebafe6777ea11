package kxo.user.review;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kxo.ai.catalog.AgentSpec;
import kxo.base.Failure;
import kxo.game.GameRecord;
import kxo.game.Rules;
import kxo.options.Program;
import kxo.protocol.Command;
import kxo.record.DefaultRules;
import kxo.record.GameFile;
import kxo.record.GameFormat;
import kxo.record.GameReader;
import kxo.record.SoundGames;
import kxo.user.console.LiveLine;
import kxo.user.console.Stdout;
import kxo.user.console.Streams;
import kxo.user.console.Switches;
import kxo.user.console.UserCommand;
import kxo.user.formats.AssumedRules;
import kxo.user.formats.KeptGames;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
        name = "replay",
        description = {
            "Plays games back in a terminal, and prints them on a pipe. It reads " + GameReader.FORMATS + ".",
            "The rules and --first are for games that don't give their own."
        },
        abbreviateSynopsis = true)
public final class ReplayCommand extends UserCommand {
    @Parameters(
            paramLabel = "FILE",
            description = "The games; - for stdin. Default: those that you have played in a terminal.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = "--review",
            description = "Score every move, mark the mistakes, and name the one that lost the game.")
    private boolean review;

    @Option(
            names = "--agent",
            paramLabel = "AGENT",
            description = "Review with this agent, as in negamax:time=1s. Default: negamax.")
    private @Nullable AgentSpec agent;

    @Option(names = "--to", paramLabel = "FORMAT", description = "Print the games as jsonl, history, sgf or psq.")
    private @Nullable GameFormat format;

    @Option(names = "--delay", paramLabel = "MS", description = "The time for each move. Default: 400.")
    private long delay = 400;

    @Mixin
    private AssumedRules rules = new AssumedRules();

    @Mixin
    private Switches.Ascii ascii = new Switches.Ascii();

    private boolean damaged;

    @Override
    protected int run(Stdout out) throws IOException, InterruptedException {
        DefaultRules usual = rules.assumptions();
        int tick = Program.inRange("--delay", delay, 0, Command.MAX_DELAY_MILLIS);
        if (isReviewed() && format == GameFormat.PSQ) {
            throw new Program.BadUsage("psq has no place for a review; use --to jsonl, history or sgf");
        }
        List<Path> sources = files.isEmpty() ? List.of(KeptGames.path(System.getenv())) : files;
        if (files.isEmpty() && Files.notExists(sources.get(0))) {
            throw new Failure("you have no games yet in " + sources.get(0)
                    + "; xo-user play keeps them there, or name a file, or - for stdin");
        }
        if (format == null && sources.stream().allMatch(Files::isRegularFile) && Streams.isInteractive()) {
            show(sources, usual, tick, out);
        } else {
            print(sources, usual, out);
        }
        return damaged ? Program.FAILED : 0;
    }

    private boolean isReviewed() {
        return review || agent != null;
    }

    private AgentSpec reviewer(Rules board) {
        return agent == null ? Reviewer.usualAgent(board) : agent;
    }

    private void show(List<Path> sources, DefaultRules usual, int tick, Stdout out) throws IOException {
        List<GameFile> opened = new ArrayList<>();
        for (Path file : sources) {
            List<String> faults = new ArrayList<>();
            try (SoundGames games = SoundGames.in(file, usual, faults::add)) {
                if (games.next() != null) {
                    opened.add(new GameFile(file));
                } else {
                    faults.forEach(this::report);
                    noteIfEmpty(file, games);
                }
            } catch (IOException e) {
                report(Failure.reason(Failure.cannot("read " + file, e)));
            }
        }
        if (!opened.isEmpty()) {
            GameList games = GameList.of(opened, usual);
            // Of one's own games, the latest is the one that is wanted.
            ReplayMode.Start start = new ReplayMode.Start(files.isEmpty() ? games.count() - 1 : 0, isReviewed(), tick);
            ReplayMode.Leavings leavings = ReplayMode.run(games, this::reviewer, start, ascii.isSet);
            leavings.commands().forEach(out::line);
            leavings.faults().forEach(this::report);
        }
    }

    private void print(List<Path> sources, DefaultRules usual, Stdout out) throws InterruptedException {
        try (LiveLine progress = new LiveLine(err())) {
            PipeReplay printer = new PipeReplay(
                    Optional.ofNullable(format),
                    isReviewed() ? Optional.of(this::reviewer) : Optional.empty(),
                    ascii.isSet || !Streams.isUnicode(),
                    out,
                    progress::show);
            for (Path file : sources) {
                try (SoundGames games = SoundGames.in(file, usual, this::report)) {
                    for (GameRecord game = games.next(); game != null; game = games.next()) {
                        printer.print(game);
                    }
                    noteIfEmpty(file, games);
                } catch (IOException e) {
                    report(Failure.reason(Failure.cannot("read " + file, e)));
                }
            }
        }
    }

    private void noteIfEmpty(Path file, SoundGames games) {
        if (games.wasEmpty()) {
            complain("there are no games in " + file);
        }
    }

    private void report(String fault) {
        damaged = true;
        complain(fault);
    }
}
