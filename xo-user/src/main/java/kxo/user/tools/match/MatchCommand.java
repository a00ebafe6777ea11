package kxo.user.tools.match;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Stream;
import kxo.ai.AgentFactory;
import kxo.ai.Capacity;
import kxo.ai.ProcessLimit;
import kxo.ai.catalog.AgentSpec;
import kxo.ai.catalog.Fingerprint;
import kxo.ai.external.EngineLog;
import kxo.base.Lists;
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
import kxo.user.tools.submissions.Sandbox;
import kxo.user.tools.submissions.Submission;
import kxo.user.tools.submissions.SubmissionRunner;
import kxo.user.tools.submissions.TemporaryFolder;
import kxo.user.tools.submissions.TrustedRunner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command {@code xo-user match}, which plays a {@link RoundRobin} and prints a {@link MatchReport}. */
@Command(
        name = "match",
        description = "Plays a round robin between agents, and rates them. Ctrl+C prints the standings so far.",
        abbreviateSynopsis = true)
public final class MatchCommand extends UserCommand {
    private static final int MAX_AGENTS = 256;
    private static final int MAX_GAMES = 10_000_000;

    @Parameters(paramLabel = "AGENT", arity = "0..*", description = Program.AGENTS + ".")
    private List<String> typedAgents = new ArrayList<>();

    /** The parsed {@link #typedAgents}. {@link #run} parses them, because picocli would hide the cause of an error. */
    private List<AgentSpec> agents = List.of();

    @Option(
            names = "--bots",
            paramLabel = "FOLDER",
            description =
                    "Enter each submission in FOLDER, and run it in a sandbox. A submission is a program, or a folder or zip that holds a program named bot or bot.*, such as bot.py.")
    private @Nullable Path bots;

    @Option(
            names = "--bot",
            paramLabel = "PATH",
            description = "Enter one submission, with the same rules and sandbox as --bots. May be repeated.")
    private List<Path> singleBots = new ArrayList<>();

    @Option(
            names = "--trusted",
            description = "Run the submissions of --bot and --bots without the sandbox, with your own permissions.")
    private boolean trusted;

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "How many games each pair of agents plays. N must be even. Default: 100.")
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
                    "Play only the games that are missing from the --record file, and rate all the games. Recorded games of other matches, or by another version of a program, are ignored.")
    private boolean resume;

    @Mixin
    private GameOptions game = new GameOptions();

    @Mixin
    private StandingsFormat format = new StandingsFormat();

    /** The exit status for the signal that interrupted the match, such as 130 for Ctrl+C, or 0 without a signal. */
    private volatile int signalExitStatus;

    private long playedGames;

    @Override
    protected int run(Stdout out) throws IOException, InterruptedException {
        agents = Program.usage(() -> typedAgents.stream().map(AgentSpec::parse).toList());
        List<Submission> submissions = findSubmissions();
        checkUsage(agents.size() + submissions.size());
        try (MatchRecordFile recordFile = MatchRecordFile.open(game.record())) {
            GameSettings unbalanced = game.unbalancedSettings(Preset.CLASSIC);
            MatchPlayers players = preparePlayers(unbalanced, submissions);
            long seed = resume && !command.commandLine().getParseResult().hasMatchedOption("--seed")
                    ? ResumeSeed.choose(recordFile, unbalanced, players.active(), (int) games)
                    : unbalanced.seed();
            GameSettings settings = balance(unbalanced.withSeed(seed));
            List<AgentFactory> factories = Lists.mapped(players.active(), MatchPlayer::factory);
            MatchResults results = new MatchResults(settings.rules(), factories, margin);
            players.withdrawn().forEach(withdrawal -> withdraw(withdrawal, results));
            Schedule schedule = new Schedule(settings, players.active(), (int) games, resume);
            MatchReport report = play(schedule, recordFile, results);

            Standings standings = report.standings(signalExitStatus == 0, games);
            format.print(List.of(standings), () -> StandingsText.of(standings) + report.footer(), out);
            report.warnings().forEach(warning -> warn("warning: " + warning));
            int status = results.withdrawn().isEmpty() ? 0 : Program.FAILED;
            return signalExitStatus != 0 ? signalExitStatus : status;
        }
    }

    private List<Submission> findSubmissions() {
        List<Submission> submissions = new ArrayList<>(bots == null ? List.of() : Submission.in(bots));
        singleBots.forEach(path -> submissions.add(Submission.at(path)));
        return submissions;
    }

    private List<Path> submissionPaths() {
        return Stream.concat(Stream.ofNullable(bots), singleBots.stream()).toList();
    }

    private MatchPlayers preparePlayers(GameSettings settings, List<Submission> submissions)
            throws IOException, InterruptedException {
        MatchPlayers players = new MatchPlayers();
        EngineLog log = game.openEngineLog(this::warn);
        for (AgentSpec spec : agents) {
            players.add(spec.name(), () -> {
                AgentFactory factory = spec.prepare(settings.rules(), settings.moveTimeout(), log);
                return new MatchPlayer(factory, Fingerprint.of(spec), false);
            });
        }
        if (!submissions.isEmpty()) {
            SubmissionRunner runner = trusted ? new TrustedRunner() : new Sandbox(submissionPaths(), game.outputs());
            TemporaryFolder copies = TemporaryFolder.deletedOnExit();
            for (Submission submission : submissions) {
                players.add(submission.name(), () -> {
                    Submission.Prepared prepared = submission.prepare(copies, runner, settings.moveTimeout(), log);
                    return new MatchPlayer(prepared.factory(), prepared.fingerprint(), true);
                });
            }
        }
        return players;
    }

    private void withdraw(Standings.Withdrawal withdrawal, MatchResults results) {
        results.withdraw(withdrawal);
        warn("withdrawn: " + Text.escape(withdrawal.reason()));
    }

    private MatchReport play(Schedule schedule, MatchRecordFile recordFile, MatchResults results)
            throws IOException, InterruptedException {
        RoundRobin match = new RoundRobin(schedule);
        match.onWithdrawal(withdrawal -> withdraw(withdrawal, results));
        Consumer<RoundRobin.Pair> addPair = pair -> {
            results.add(pair);
            if (sprt && results.verdict() != Sprt.Verdict.UNDECIDED) {
                match.stop();
            }
        };
        if (resume) {
            recordFile.forEachGame(earlier -> match.resume(earlier, addPair), this::warn);
            schedule.notes().forEach(this::warn);
        }
        if (!match.isStopped()) {
            int trialThreads = ProcessLimit.threads(threads, 1);
            new TrialMoves(schedule).run(trialThreads).forEach(withdrawal -> withdraw(withdrawal, results));
            results.removeWithdrawnWithoutGames();
        }
        OptionalInt sprtMargin = sprt ? OptionalInt.of(margin) : OptionalInt.empty();
        boolean hasSubmissions = !submissionPaths().isEmpty();
        MatchReport report = new MatchReport(schedule.settings, results, sprtMargin, hasSubmissions);
        SignalHandlers.onInterruptWithStatus(status -> {
            signalExitStatus = status;
            match.stop();
        });
        RateLimitedLog log = new RateLimitedLog(System::nanoTime, this::warn);
        List<MatchPlayer> players = schedule.activePlayers();
        int allowedThreads = ProcessLimit.threads(threads, MatchWorker.maxProcesses(players));
        int parallelGames = Capacity.searches(allowedThreads, Lists.mapped(players, MatchPlayer::factory), this::warn);
        // For the time estimate, count at most one game per core, because a sandboxed bot's limit is in CPU time.
        int cores = Runtime.getRuntime().availableProcessors();
        int atFullSpeed = hasSubmissions && !trusted ? Math.min(parallelGames, cores) : parallelGames;
        warn(TimeEstimate.describe(schedule.settings, players, match.gamesToPlay(), atFullSpeed));
        try (ProgressBar progress = new ProgressBar(err(), match.gamesToPlay(), "games")) {
            match.play(parallelGames, addPair.andThen(pair -> {
                for (GameRecord finished : pair.played()) {
                    recordFile.append(finished);
                    if (finished.ending().isForfeit()) {
                        log.log(Forfeits.loser(finished) + " as " + finished.reason());
                    }
                    progress.update(++playedGames, report::progressText);
                }
            }));
        }
        return report;
    }

    private GameSettings balance(GameSettings settings) throws InterruptedException {
        try (ProgressLine progress = new ProgressLine(err())) {
            return game.balance(
                    settings, games / 2, found -> progress.show("found " + Text.count(found, "balanced opening")));
        }
    }

    private void checkUsage(int playerCount) {
        format.check();
        game.check(Preset.CLASSIC);
        if (resume && game.record().isEmpty()) {
            throw new Program.BadUsage("--resume needs --record FILE, the file of the match to resume");
        }
        if (resume && agents.stream().anyMatch(AgentSpec::learns)) {
            throw new Program.BadUsage(
                    "a match with learn=true can't be resumed, because what the agent learned was not saved");
        }
        Program.inRange("--threads", threads, 1, DaemonOptions.MAX_THREADS);
        Program.inRange("--margin", margin, 1, 800);
        if (Program.inRange("--games", games, 2, MAX_GAMES) % 2 != 0) {
            throw new Program.BadUsage("--games must be even, since games are played in pairs with the sides swapped");
        }
        if (trusted && submissionPaths().isEmpty()) {
            throw new Program.BadUsage(
                    "--trusted needs --bots FOLDER or --bot PATH; other programs always run without a sandbox");
        }
        if (playerCount < 2) {
            String held = Text.count(playerCount - agents.size() - singleBots.size(), "submission");
            String folder = bots == null ? "" : ", and " + bots + " holds " + held;
            throw new Program.BadUsage("a match needs at least two agents" + folder);
        }
        if (playerCount > (sprt ? 2 : MAX_AGENTS)) {
            throw new Program.BadUsage(
                    sprt ? "--sprt needs exactly two agents" : "the limit is " + MAX_AGENTS + " agents");
        }
    }
}
