package kxo.user.tools.analysis;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.stream.Stream;
import kxo.ai.Answer;
import kxo.ai.GameHistory;
import kxo.ai.Limits;
import kxo.ai.SearchContext;
import kxo.ai.SearchRequest;
import kxo.ai.SearchWorkers;
import kxo.ai.catalog.AgentKind;
import kxo.ai.negamax.Negamax;
import kxo.base.Lists;
import kxo.base.Text;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Value;
import kxo.options.Program;
import kxo.record.DefaultRules;
import kxo.user.console.ProgressLine;
import kxo.user.console.SignalHandlers;
import kxo.user.console.Stdio;
import kxo.user.console.Stdout;
import kxo.user.console.Switches;
import kxo.user.console.UserCommand;
import kxo.user.tools.formats.DefaultRulesOptions;
import kxo.user.viewer.board.Numbers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "solve",
        description = "Searches a position, or an empty board of --size, until the result is proven."
                + " Ctrl+C prints what is known so far.",
        abbreviateSynopsis = true)
public final class SolveCommand extends UserCommand {
    /** Replaces the solver's default node limit with a limit that would take weeks to reach. */
    private static final long UNTIL_PROVEN = 1_000_000_000_000L;

    private static final int MAX_MEGABYTES = 2048;

    /** The solver's table gets a third of the heap by default, because two copies exist while the table grows. */
    private static final int HEAP_DIVISOR = 3;

    /** The search for the principal variation may use this many nodes, plus half as many nodes as the proof took. */
    private static final long LINE_NODES = 3_000_000;

    private static final int EXIT_INTERRUPTED = 130;

    @Parameters(
            paramLabel = "POSITION",
            description =
                    "A position, in any form that analyze reads. Without a position, solves the empty board if --size is"
                            + " given, or if --goal is given in a terminal. Otherwise reads one position from each line of stdin.")
    private List<String> position = new ArrayList<>();

    @Option(names = "--time", paramLabel = "TIME", description = "Give up after this long, such as 90s or 10m.")
    private @Nullable String time;

    @Option(
            names = "--memory",
            paramLabel = "MB",
            description =
                    "The size limit of the solver's transposition table. Default: a third of the Java heap, up to 2048.")
    private long megabytes = Math.min(MAX_MEGABYTES, (Runtime.getRuntime().maxMemory() >> 20) / HEAP_DIVISOR);

    @Option(
            names = "--threads",
            paramLabel = "N",
            description =
                    "The number of search threads. With 1 thread, the search is repeatable. Default: one for each core.")
    private int threads = SearchWorkers.allCores();

    @Mixin
    private DefaultRulesOptions rules = new DefaultRulesOptions();

    @Mixin
    private Switches.AsJson json = new Switches.AsJson();

    private final SearchContext context = new SearchContext();
    private volatile boolean searching;

    /** Thrown to end the command after Ctrl+C has interrupted a search. */
    private static final class Stopped extends RuntimeException {}

    @Override
    protected int run(Stdout out) throws IOException {
        DefaultRules defaults = rules.defaults();
        Limits limits = limits();
        Thread main = Thread.currentThread();
        SignalHandlers.onInterrupt(() -> {
            if (!searching) {
                System.exit(EXIT_INTERRUPTED);
            }
            main.interrupt();
        });
        PositionInput input =
                new PositionInput(defaults, OptionalInt.empty(), found -> solve(found, limits, out), this::warn);
        try {
            if (!position.isEmpty()) {
                input.readWords(position);
            } else if (asksForEmptyBoard()) {
                solve(Position.empty(Program.usage(defaults::rules), defaults.first()), limits, out);
            } else {
                input.readStdin();
            }
        } catch (Stopped e) {
            // The user pressed Ctrl+C, and solve() has already printed the partial result.
        }
        return input.failed() ? Program.FAILED : 0;
    }

    private boolean asksForEmptyBoard() {
        Predicate<String> given = command.commandLine().getParseResult()::hasMatchedOption;
        return given.test("--size")
                || (Stdio.inputIsTerminal()
                        && Stream.of("--goal", "--exact", "--first").anyMatch(given));
    }

    private Limits limits() {
        long bytes = (long) Program.inRange("--memory", megabytes, 1, MAX_MEGABYTES) << 20;
        Program.inRange("--threads", threads, 1, SearchWorkers.MAX_THREADS);
        String typed = time;
        Duration limit = typed == null ? Duration.ZERO : Program.usage(() -> Limits.parseTime(typed));
        return Limits.NONE
                .withWork(UNTIL_PROVEN)
                .withTime(limit)
                .withMemory(bytes)
                .withThreads(threads);
    }

    private void solve(Position found, Limits limits, Stdout out) {
        AtomicReference<Answer> best = new AtomicReference<>(
                Answer.of(SearchRequest.requireUnfinished(found).legalMoves().get(0)));
        long start = System.nanoTime();
        long provenAt = 0;
        boolean stopped = false;
        searching = true;
        try (ProgressLine progress = new ProgressLine(err());
                Analyst analyst = new Analyst(AgentKind.solver("solver", found.rules(), limits), 0, context)) {
            best.set(analyst.choose(found, soFar -> {
                best.set(soFar);
                progress.show(Numbers.time((System.nanoTime() - start) / 1e6) + "  " + Text.count(soFar.nodes(), "node")
                        + "  " + soFar.note());
            }));
            provenAt = System.nanoTime();
            Answer proof = Objects.requireNonNull(best.get());
            if (proof.value() != Value.UNKNOWN) {
                progress.show("proven; finding a line of best play");
                best.set(analyst.withWholeLine(found, proof, LINE_NODES + proof.nodes() / 2));
            }
        } catch (InterruptedException e) {
            stopped = true;
        } finally {
            searching = false;
        }
        Answer answer = Objects.requireNonNull(best.get());
        double millis = ((provenAt == 0 ? System.nanoTime() : provenAt) - start) / 1e6;
        Analysis analysis = new Analysis(found, answer, List.of(), answer.nodes(), millis);
        out.line(json.isSet ? analysis.toJson() : analysis.toText() + playCommand(found, answer));
        if (stopped) {
            warn(answer.value() == Value.UNKNOWN ? "stopped before it had a proof" : "stopped");
            throw new Stopped();
        }
    }

    /** Returns a suggested command for playing this position against the solver. */
    private static String playCommand(Position position, Answer proof) {
        if (proof.value() == Value.UNKNOWN) {
            return "";
        }
        Rules rules = position.rules();
        // The solver plays the winning side. If the position is a draw, the user plays the side to move.
        Mark userSide = proof.value() == Value.WIN ? position.turn().other() : position.turn();
        Mark first = position.turn().after(position.plies());
        String opening = Lists.join(GameHistory.reconstruct(position).moves(), " ");
        boolean large = 2 * proof.nodes() > Negamax.Mode.PROOF.defaultNodes();
        return "try it  xo-user play solver"
                + (large ? ":nodes=" + 2 * proof.nodes() + ",memory=512mb --move-timeout 3600000" : "") + " --size "
                + rules.size() + " --goal " + rules.goal() + (rules.exact() ? " --exact" : "") + " --side " + userSide
                + " --first " + first + (opening.isEmpty() ? "" : " --openings <(echo " + opening + ")") + "\n";
    }
}
