package kxo.user.arena;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import kxo.ai.AgentFactory;
import kxo.ai.catalog.AgentSpec;
import kxo.ai.outside.EngineLog;
import kxo.ai.outside.ProcessLimit;
import kxo.base.Failure;
import kxo.base.RateLimitedLog;
import kxo.base.Text;
import kxo.game.GameRecord;
import kxo.options.DaemonOptions;
import kxo.options.GameOptions;
import kxo.options.Program;
import kxo.play.Capacity;
import kxo.play.GameSettings;
import kxo.protocol.Standings;
import kxo.rating.Crosstable;
import kxo.record.RecordWriter;
import kxo.user.console.LiveLine;
import kxo.user.console.ProgressBar;
import kxo.user.console.Stdout;
import kxo.user.console.Streams;
import kxo.user.console.UserCommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Plays a {@link RoundRobin}, collects its {@link MatchResults}, and prints the standings. */
@Command(
        name = "match",
        description = "Plays a round robin between agents, and rates them. Ctrl+C prints the standings so far.",
        abbreviateSynopsis = true)
public final class MatchCommand extends UserCommand {
    private static final int MAX_AGENTS = 32;
    private static final int MAX_GAMES = 10_000_000;

    @Parameters(paramLabel = "AGENT", arity = "2..*", description = Program.AGENTS + ".")
    private List<AgentSpec> agents = new ArrayList<>();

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
                    "Play only the games that the --record file lacks, and report on all. Give the same options as before.")
    private boolean resume;

    @Mixin
    private GameOptions game = new GameOptions();

    @Mixin
    private StandingsFormat format = new StandingsFormat();

    private long resumedGames;

    @Override
    protected int run(Stdout out) throws IOException, InterruptedException {
        checkUsage();
        EarlierGames earlier =
                resume ? EarlierGames.in(game.record().orElseThrow(), this::complain) : new EarlierGames();
        earlier.seed().ifPresent(game::setDefaultSeed);
        GameSettings settings = settings();
        List<AgentFactory> players = players(settings);
        RoundRobin match = new RoundRobin(settings, players, (int) games);
        MatchResults results = new MatchResults(settings.rules(), players, margin);
        int atOnce = Capacity.searches(usableThreads(), players, this::complain);
        match.resume(earlier);
        match.onWithdrawal(withdrawal -> {
            results.withdraw(withdrawal);
            complain("withdrawn: " + Text.plain(withdrawal.reason()));
        });
        Streams.onInterrupt(match::stop);
        try (RecordWriter record = RecordWriter.open(game.record())) {
            RateLimitedLog log = new RateLimitedLog(System::nanoTime, this::complain);
            try (ProgressBar progress = new ProgressBar(err(), match.games(), "games")) {
                match.play(atOnce, pair -> {
                    results.add(pair);
                    resumedGames += 2 - pair.played().size();
                    pair.played().forEach(record.andThen(finished -> logForfeit(finished, log)));
                    progress.update(results.table().all().count(), () -> soFar(results));
                    if (sprt && results.verdict() != Sprt.Verdict.UNDECIDED) {
                        match.stop();
                    }
                });
            } catch (Failure calledOff) {
                if (results.table().all().count() > 0) {
                    report(settings, players, results, out);
                }
                throw new Failure("the match is called off: " + Failure.reason(calledOff), calledOff);
            }
            report(settings, players, results, out);
        }
        if (resumedGames < earlier.count()) {
            complain("left out " + Text.count(earlier.count() - resumedGames, "game")
                    + " of the record file: they came from other agents or options, or this match stopped before them");
        }
        return results.withdrawn().isEmpty() ? 0 : Program.FAILED;
    }

    private GameSettings settings() throws InterruptedException {
        try (LiveLine progress = new LiveLine(err())) {
            return game.settings(games / 2, found -> progress.show("found " + Text.count(found, "even opening")));
        }
    }

    private String soFar(MatchResults results) {
        return results.difference().map(lead -> "  " + inElo(lead)).orElse("")
                + (sprt ? "  " + results.test().progress() : "");
    }

    private static String inElo(Standings.Difference lead) {
        return (Math.round(lead.elo()) > 0 ? "+" : "") + Math.round(lead.elo()) + " +/- " + Math.round(lead.error());
    }

    private void checkUsage() {
        format.check();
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
        if (agents.size() > (sprt ? 2 : MAX_AGENTS)) {
            throw new Program.BadUsage(
                    sprt ? "--sprt needs exactly two agents" : "the limit is " + MAX_AGENTS + " agents");
        }
    }

    /** An agent that is given twice gets a number, so that its rows can be told apart. */
    private List<AgentFactory> players(GameSettings settings) {
        Map<String, Integer> seen = new HashMap<>();
        List<AgentFactory> players = new ArrayList<>();
        EngineLog log = game.openEngineLog(this::complain);
        for (AgentSpec spec : agents) {
            AgentFactory factory = prepare(spec, settings, log);
            players.add(factory.numbered(seen.merge(factory.name(), 1, Integer::sum)));
        }
        return players;
    }

    /** Among three or more agents, an agent whose file is missing or damaged fails at its first move, and is withdrawn. */
    private AgentFactory prepare(AgentSpec spec, GameSettings settings, EngineLog log) {
        try {
            return settings.prepare(spec, log);
        } catch (Failure e) {
            if (agents.size() == 2 || e instanceof Program.BadUsage) {
                throw e;
            }
            return AgentFactory.of(spec.name(), () -> (position, seed) -> {
                throw e;
            });
        }
    }

    /** Each thread runs its own copy of every outside engine. */
    private int usableThreads() {
        long engines = agents.stream().filter(AgentSpec::isOutside).count();
        return ProcessLimit.threads(threads, engines);
    }

    private static void logForfeit(GameRecord finished, RateLimitedLog log) {
        if (finished.ending().isForfeit()) {
            log.log(finished.players()
                            .of(finished.result().winner().orElseThrow().other()) + " as " + finished.reason());
        }
    }

    private void report(GameSettings settings, List<AgentFactory> players, MatchResults results, Stdout out) {
        Crosstable.Games played = results.table().all();
        String conclusion = switch (results.verdict()) {
            case FIRST_STRONGER -> players.get(0).name() + " is stronger";
            case SECOND_STRONGER -> players.get(1).name() + " is stronger";
            case EQUAL -> "they are within " + margin + " Elo of each other";
            case UNDECIDED ->
                2 * played.distinct() > played.count()
                        ? "undecided; allow more --games"
                        : "undecided; too few games differ";
        };
        Standings standings = results.standings()
                .ofMatch(
                        settings.seed(),
                        sprt ? conclusion : "",
                        sprt ? OptionalDouble.of(results.test().llr()) : OptionalDouble.empty(),
                        results.withdrawn());
        String difference = results.difference()
                .map(lead -> "\nDifference: " + inElo(lead) + " Elo for "
                        + Text.plain(players.get(0).name()) + ", over " + Text.count(played.count() / 2, "pair")
                        + " of games.")
                .orElse("");
        String test = sprt
                ? "\nSPRT: " + Text.plain(conclusion) + ". " + results.test().progress()
                : "";
        String withdrawn = results.withdrawn().stream()
                .map(gone -> "\nWithdrawn: " + Text.plain(gone.reason()))
                .collect(Collectors.joining());
        format.print(List.of(standings), () -> StandingsText.of(standings) + difference + test + withdrawn, out);
        if (!settings.book().isEmpty()
                && played.count() > (long) settings.book().size() * players.size() * (players.size() - 1)) {
            complain("warning: with only " + Text.count(settings.book().size(), "opening")
                    + " to take, the match went round again");
        }
        results.warnings().forEach(warning -> complain("warning: " + warning));
    }
}
