package kxo.user.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kxo.ai.Agent;
import kxo.ai.AgentFactory;
import kxo.ai.Answer;
import kxo.ai.Budget;
import kxo.ai.catalog.AgentSpec;
import kxo.base.Failure;
import kxo.base.LineReader;
import kxo.base.Text;
import kxo.game.Notation;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Value;
import kxo.json.JsonObject;
import kxo.options.AgentConverter;
import kxo.options.GoalOptions;
import kxo.options.Program;
import kxo.options.SeedOption;
import kxo.user.terminal.Stdout;
import kxo.user.view.Figures;
import kxo.user.view.PlainBoard;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "analyze", description = "Finds the best move in a position, or in each line of stdin.")
final class AnalyzeCommand extends Task {
    private static final int MAX_LINE_BYTES = 4096;

    @Parameters(
            paramLabel = "POSITION",
            arity = "0..2",
            hideParamSyntax = true,
            description = "Rows of O, X and . joined by /, then the side to move if you like: 'O.../.X../..../.... O'.")
    private List<String> position = new ArrayList<>();

    @Option(
            names = "--agent",
            defaultValue = "negamax",
            paramLabel = "AGENT",
            converter = AgentConverter.class,
            description = AgentConverter.EXAMPLES + ". Default: negamax.")
    private AgentSpec agent;

    @Mixin
    private GoalOptions goal = new GoalOptions();

    @Mixin
    private SeedOption seed = new SeedOption();

    @Mixin
    private JsonOption json = new JsonOption();

    private final Map<Rules, AgentFactory> prepared = new HashMap<>();

    @Override
    int run(Stdout out) throws IOException, InterruptedException {
        Program.usage(command, goal::check);
        if (!position.isEmpty()) {
            return answer(String.join(" ", position), 1, out) ? 0 : Program.FAILED;
        }
        boolean allAnswered = true;
        LineReader lines = new LineReader(System.in, MAX_LINE_BYTES);
        for (LineReader.Line line = lines.read(); line != null; line = lines.read()) {
            if (line.tooLong()) {
                complain("line " + line.number() + ": longer than the limit of " + MAX_LINE_BYTES + " bytes");
                allAnswered = false;
            } else if (!line.text().isEmpty() && !line.text().startsWith("#")) {
                allAnswered &= answer(line.text(), line.number(), out);
            }
        }
        return allAnswered ? 0 : Program.FAILED;
    }

    private boolean answer(String text, long line, Stdout out) throws InterruptedException {
        try {
            Position parsed = Notation.position(text, goal::forSize);
            Budget.requireUnfinished(parsed);
            try (Agent fresh =
                    prepared.computeIfAbsent(parsed.rules(), agent::prepare).create()) {
                long start = System.nanoTime();
                Answer answer = fresh.choose(parsed, seed.seed());
                double millis = (System.nanoTime() - start) / 1e6;
                out.line(json.isSet() ? forScripts(parsed, answer, millis) : forPeople(parsed, answer, millis));
            }
            return true;
        } catch (IllegalArgumentException | Failure e) {
            complain("line " + line + ": " + Failure.reason(e));
            return false;
        }
    }

    private static String forScripts(Position position, Answer answer, double millis) {
        JsonObject json = new JsonObject()
                .with("move", answer.move())
                .with("value", answer.value())
                .with("nodes", answer.nodes())
                .with("ms", millis, 3)
                .with("line", answer.line());
        answer.estimate().ifPresent(estimate -> json.with("estimate", estimate, 3));
        return json.with("position", position).toString();
    }

    private static String forPeople(Position position, Answer answer, double millis) {
        String outlook = Figures.outlook(answer.value(), answer.estimate());
        String value = answer.value() != Value.UNKNOWN
                ? outlook + " for " + position.turn() + ", proven"
                : "unknown" + (outlook.isEmpty() ? "" : "; " + position.turn() + " expects a score of " + outlook);
        return position.rules() + "; " + position.turn() + " to move\n" + PlainBoard.of(position)
                + "\nmove    " + answer.move()
                + "\nvalue   " + value
                + "\nline    " + Notation.join(answer.line(), " -> ")
                + "\nsearch  " + Text.count(answer.nodes(), "node") + " in " + Figures.time(millis)
                + (answer.note().isEmpty() ? "" : "\nengine  " + Text.plain(answer.note())) + "\n";
    }
}
