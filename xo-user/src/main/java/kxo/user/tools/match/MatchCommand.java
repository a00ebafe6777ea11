package kxo.user.tools.match;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import kxo.ai.AgentFactory;
import kxo.ai.Capacity;
import kxo.ai.ProcessLimit;
import kxo.ai.catalog.AgentSpec;
import kxo.ai.catalog.Fingerprint;
import kxo.ai.external.EngineLog;
import kxo.base.RateLimitedLog;
import kxo.base.Text;
import kxo.game.GameRecord;
import kxo.options.DaemonOptions;
import kxo.options.GameOptions;
import kxo.options.Preset;
import kxo.options.Program;
import kxo.play.GameSettings;
import kxo.protocol.Standings;
import kxo.user.console.ProgressBar;
import kxo.user.console.ProgressLine;
import kxo.user.console.SignalHandlers;
import kxo.user.console.Stdout;
import kxo.user.console.UserCommand;
import kxo.user.tools.standings.StandingsFormat;
import kxo.user.tools.standings.StandingsText;
import kxo.user.tools.submissions.Runner;
import kxo.user.tools.submissions.Sandbox;
import kxo.user.tools.submissions.Submission;
import kxo.user.tools.submissions.Trusted;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * Enters the players, resumes from the {@link MatchRecordFile}, plays a {@link RoundRobin}, collects its {@link MatchResults},
 * and prints a {@link MatchReport}.
 */
@Command(
        name = "match",
        description = "Plays a round robin between agents, and rates them. Ctrl+C prints the standings so far.",
        abbreviateSynopsis = true)
public final class MatchCommand extends UserCommand {
    private static final int MAX_AGENTS = 256;
    private static final int MAX_GAMES = 10_000_000;

    @Parameters(paramLabel = "AGENT", arity = "0..*", description = Program.AGENTS + ".")
    private List<String> typedAgents = new ArrayList<>();

    /** Parsed here, because picocli hides the reason why an optional argument is bad. */
    private List<AgentSpec> agents = List.of();

    @Option(
            names = "--bots",
            paramLabel = "FOLDER",
            description =
                    "Enter each submission in FOLDER, and run it confined. A submission is an executable file, or a folder that holds an executable named bot.")
    private @Nullable Path bots;

    @Option(names = "--trusted", description = "Run the submissions of --bots unconfined, with your own rights.")
    private boolean trusted;

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "How many games each two agents play. It must be even. Default: 100.")
    private long games = 100;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "How many games to play at once. Default: one for each core.")
    private int threads =
            Math.min(DaemonOptions.MAX_THREADS, Runtime.getRuntime().availableProcessors());

    @Option(
            names = "--sprt",
            description =
                    "Stop a match of two agents early, once it is clear that one is stronger or that they are within --margin.")
    private boolean sprt;

    @Option(
            names = "--margin",
            paramLabel = "ELO",
            description = "The smallest difference in strength that --sprt should detect. Default: 50.")
    private int margin = 50;

    @Option(
            names = "--resume",
            description =
                    "Play only the games that the --record file lacks, and report on all. Games of other settings, or of a program that has changed, are set aside.")
    private boolean resume;

    @Mixin
    private GameOptions game = new GameOptions();

    @Mixin
    private StandingsFormat format = new StandingsFormat();

    /** The exit status for the signal that has stopped the match, or 0. */
    private volatile int interruption;

    private long setAside;
    private long played;

    @Override
    protected int run(Stdout out) throws IOException, InterruptedException {
        agents = Program.usage(() -> typedAgents.stream().map(AgentSpec::parse).toList());
        List<Submission> submissions = bots == null ? List.of() : Submission.in(bots);
        checkUsage(agents.size() + submissions.size());
        try (MatchRecordFile ledger = MatchRecordFile.open(game.record())) {
            if (resume && !command.commandLine().getParseResult().hasMatchedOption("--seed")) {
                ledger.lastSeed().ifPresent(game::setDefaultSeed);
            }
            GameSettings settings = settings();
            Entries entries = enter(settings, submissions);
            List<AgentFactory> players =
                    entries.contestants().stream().map(Contestant::agents).toList();
            MatchResults results = new MatchResults(settings.rules(), players, margin);
            entries.withdrawn().forEach(withdrawal -> withdraw(withdrawal, results));
            MatchReport report =
                    new MatchReport(settings, players, results, sprt ? OptionalInt.of(margin) : OptionalInt.empty());
            play(new Schedule(settings, entries.contestants(), (int) games), ledger, report);
            print(report, out);
            return interruption != 0 ? interruption : results.withdrawn().isEmpty() ? 0 : Program.FAILED;
        }
    }

    private Entries enter(GameSettings settings, List<Submission> submissions)
            throws IOException, InterruptedException {
        Entries entries = new Entries(settings);
        EngineLog log = game.openEngineLog(this::warn);
        for (AgentSpec spec : agents) {
            entries.enter(
                    spec.name(),
                    () -> new Contestant(
                            spec.prepare(settings.rules(), settings.moveTimeout(), log), Fingerprint.of(spec), false));
        }
        if (bots != null) {
            Runner runner = trusted ? new Trusted() : new Sandbox(bots, game.outputs());
            for (Submission submission : submissions) {
                entries.enter(
                        submission.name(),
                        () -> new Contestant(
                                submission.prepare(runner, settings.moveTimeout(), log),
                                Fingerprint.of(submission.path()),
                                true));
            }
        }
        entries.tryPrograms(ProcessLimit.threads(threads, 1));
        return entries;
    }

    private void withdraw(Standings.Withdrawal withdrawal, MatchResults results) {
        results.withdraw(withdrawal);
        warn("withdrawn: " + Text.plain(withdrawal.reason()));
    }

    private void play(Schedule schedule, MatchRecordFile ledger, MatchReport report)
            throws IOException, InterruptedException {
        MatchResults results = report.results();
        RoundRobin match = new RoundRobin(schedule);
        match.onWithdrawal(withdrawal -> withdraw(withdrawal, results));
        Consumer<RoundRobin.Pair> count = pair -> {
            results.add(pair);
            if (sprt && results.verdict() != Sprt.Verdict.UNDECIDED) {
                match.stop();
            }
        };
        if (resume) {
            ledger.forEachGame(earlier -> setAside += match.resume(earlier, count) ? 0 : 1, this::warn);
        }
        if (setAside > 0) {
            warn(
                    "set aside " + Text.count(setAside, "game")
                            + " of the record, which this match doesn't have: the players, their programs or the settings were different");
        }
        SignalHandlers.onInterruptWithStatus(status -> {
            interruption = status;
            match.stop();
        });
        RateLimitedLog log = new RateLimitedLog(System::nanoTime, this::warn);
        int atOnce = usableThreads(schedule.contestants());
        try (ProgressBar progress = new ProgressBar(err(), match.lacking(), "games")) {
            match.play(atOnce, count.andThen(pair -> {
                for (GameRecord finished : pair.played()) {
                    ledger.append(finished);
                    logForfeit(finished, log);
                    progress.update(++played, report::soFar);
                }
            }));
        }
    }

    private GameSettings settings() throws InterruptedException {
        try (ProgressLine progress = new ProgressLine(err())) {
            return game.settings(
                    Preset.CLASSIC, games / 2, found -> progress.show("found " + Text.count(found, "even opening")));
        }
    }

    private void checkUsage(int entrants) {
        format.check();
        game.check(Preset.CLASSIC);
        if (resume && game.record().isEmpty()) {
            throw new Program.BadUsage("--resume needs --record FILE, the file of the match to resume");
        }
        if (resume && agents.stream().anyMatch(AgentSpec::learns)) {
            throw new Program.BadUsage("a match with learn=true can't be resumed, since what was learned is gone");
        }
        Program.inRange("--threads", threads, 1, DaemonOptions.MAX_THREADS);
        Program.inRange("--margin", margin, 1, 800);
        if (Program.inRange("--games", games, 2, MAX_GAMES) % 2 != 0) {
            throw new Program.BadUsage("--games must be even, since games are played in pairs with the sides swapped");
        }
        if (trusted && bots == null) {
            throw new Program.BadUsage("--trusted needs --bots FOLDER; other programs always run unconfined");
        }
        if (entrants < 2) {
            throw new Program.BadUsage("a match needs at least two agents"
                    + (bots == null
                            ? ""
                            : ", and " + bots + " holds " + Text.count(entrants - agents.size(), "submission")));
        }
        if (entrants > (sprt ? 2 : MAX_AGENTS)) {
            throw new Program.BadUsage(
                    sprt ? "--sprt needs exactly two agents" : "the limit is " + MAX_AGENTS + " agents");
        }
    }

    private int usableThreads(List<Contestant> contestants) {
        return Capacity.searches(
                ProcessLimit.threads(threads, MatchWorker.mostPrograms(contestants)),
                contestants.stream().map(Contestant::agents).toList(),
                this::warn);
    }

    private static void logForfeit(GameRecord finished, RateLimitedLog log) {
        if (finished.ending().isForfeit()) {
            log.log(finished.players()
                            .of(finished.result().winner().orElseThrow().other()) + " as " + finished.reason());
        }
    }

    private void print(MatchReport report, Stdout out) {
        Standings standings = report.standings(interruption == 0, games);
        format.print(List.of(standings), () -> StandingsText.of(standings) + report.footer(), out);
        report.warnings().forEach(warning -> warn("warning: " + warning));
    }
}
