package kxo.user.tools.analysis;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import kxo.ai.AgentFactory;
import kxo.ai.Answer;
import kxo.ai.SearchContext;
import kxo.ai.SearchRequest;
import kxo.ai.catalog.AgentSpec;
import kxo.ai.external.EngineLog;
import kxo.ai.external.ProcessSpec;
import kxo.base.Text;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.options.EngineLogOption;
import kxo.options.Program;
import kxo.options.SeedOption;
import kxo.record.DefaultRules;
import kxo.user.console.ProgressLine;
import kxo.user.console.Stdout;
import kxo.user.console.Switches;
import kxo.user.console.UserCommand;
import kxo.user.tools.formats.DefaultRulesOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "analyze",
        description =
                "Finds the best move in a position or a game. Without arguments, reads one position from each line of stdin.",
        abbreviateSynopsis = true)
public final class AnalyzeCommand extends UserCommand {
    @Parameters(
            paramLabel = "POSITION",
            description =
                    "Rows of O, X and . joined by /, optionally followed by the side to move: 'O.../.X../..../.... O'."
                            + " You can also give a pasted board, moves such as h8i9j8, or a file that replay reads.")
    private List<String> position = new ArrayList<>();

    @Option(
            names = "--agent",
            defaultValue = "negamax",
            paramLabel = "AGENT",
            description = Program.AGENTS + ". Default: negamax.")
    private AgentSpec agent;

    @Option(names = "--all", description = "Score every legal move.")
    private boolean all;

    @Option(
            names = "--ply",
            paramLabel = "N",
            description = "In a game, analyze the position after N moves. Default: the last position.")
    private @Nullable Integer ply;

    @Mixin
    private DefaultRulesOptions rules = new DefaultRulesOptions();

    @Mixin
    private SeedOption seed = new SeedOption();

    @Mixin
    private Switches.AsJson json = new Switches.AsJson();

    @Mixin
    private EngineLogOption engineLog = new EngineLogOption();

    private final Map<Rules, AgentFactory> prepared = new HashMap<>();
    private final SearchContext context = new SearchContext();

    @Override
    protected int run(Stdout out) throws IOException, InterruptedException {
        DefaultRules defaults = rules.defaults();
        OptionalInt moves =
                ply == null ? OptionalInt.empty() : OptionalInt.of(Program.inRange("--ply", ply, 0, Rules.MAX_CELLS));
        EngineLog log = engineLog.open(this::warn);
        ProgressLine progress = new ProgressLine(err());
        PositionInput.Listener answer = found -> {
            Analysis analysis = analyze(found, log, progress);
            out.line(json.isSet ? analysis.toJson() : analysis.toText());
        };
        PositionInput input = new PositionInput(defaults, moves, answer, this::warn);
        if (position.isEmpty()) {
            input.readStdin();
        } else {
            input.readWords(position);
        }
        return input.failed() ? Program.FAILED : 0;
    }

    private Analysis analyze(Position found, EngineLog log, ProgressLine progress) throws InterruptedException {
        SearchRequest.requireUnfinished(found);
        AgentFactory agents = prepared.computeIfAbsent(
                found.rules(), foundRules -> agent.prepare(foundRules, ProcessSpec.DEFAULT_TIMEOUT, log));
        try (progress;
                Analyst analyst = new Analyst(agents, seed.seed(), context)) {
            long start = System.nanoTime();
            int empties = found.empties();
            List<Answer> moves = all
                    ? analyst.all(found, done -> progress.show(done + " of " + Text.count(empties, "move")))
                    : List.of();
            Answer best = all
                    ? Analyst.bestOf(moves)
                    : analyst.choose(found, soFar -> progress.show(Analysis.progressLine(soFar)));
            return new Analysis(found, best, moves, analyst.totalNodes(), (System.nanoTime() - start) / 1e6);
        }
    }
}
