package kxo.ai.bot;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import kxo.ai.Answer;
import kxo.ai.PlayerFault;
import kxo.base.Failure;
import kxo.base.Text;
import kxo.game.Candidate;
import kxo.game.Cell;
import kxo.game.Ending;
import kxo.game.Position;
import kxo.game.Thought;
import kxo.game.Value;
import kxo.json.Decimals;
import kxo.json.Json;
import kxo.json.Omissible;
import kxo.protocol.Command;

/** Reads and writes a bot's answer to a turn, which is a cell such as {@code B2}, or a line of JSON with a report. */
public final class BotAnswer {
    public static final String RESIGN = "resign";

    /** A client sends this prefix and a cause instead of a move when its program fails, for example by crashing. */
    public static final String FORFEIT = "forfeit ";

    /** The line that a guest sends before its first answer of a game, to get extra time for starting its program. */
    public static final String STARTING = "starting";

    /** Asks the daemon to start no new game for this {@link Guest} until the guest sends an empty line. */
    public static final String WAIT = "wait";

    private static final int MAX_CAUSE_BYTES = 120;

    private BotAnswer() {}

    /** Escapes the reason that a client gives for its forfeit, and shortens it to the length that is recorded. */
    public static String shortCause(String cause) {
        String plain = Text.escape(cause);
        byte[] bytes = plain.getBytes(UTF_8);
        return bytes.length <= MAX_CAUSE_BYTES ? plain : new String(bytes, 0, MAX_CAUSE_BYTES - 3, UTF_8) + "...";
    }

    /** The JSON form of a bot's answer. */
    private record Report(
            Cell move,
            Value value,
            @Omissible @Decimals(3) OptionalDouble estimate,
            @Omissible long nodes,
            @Omissible int depth,
            @Omissible List<Cell> line,
            @Omissible List<Candidate> candidates) {
        Report(Answer of, List<Candidate> candidates) {
            this(of.move(), of.value(), of.estimate(), of.nodes(), of.depth(), of.shortLine(), candidates);
        }
    }

    /** Formats an answer as one line of JSON. Candidate moves are left out if the line would be too long. */
    public static String write(Answer answer) {
        List<Candidate> candidates = answer.candidates();
        while (true) {
            String line = Json.write(new Report(answer, candidates));
            if (line.length() < Command.MAX_LINE_BYTES) {
                return line;
            }
            candidates = candidates.subList(0, candidates.size() - 1);
        }
    }

    /** Parses a bot's answer to a turn. Throws a {@link PlayerFault} if the bot resigns or its answer is illegal. */
    public static Answer read(String line, Position position) {
        try {
            if (!line.startsWith("{")) {
                return Answer.of(move(line, position));
            }
            Json.Tree report = Json.parseWithNaN(line);
            return withReport(move(report.get("move").as(String.class), position), report, position);
        } catch (IllegalArgumentException e) {
            String cause = Failure.reason(e);
            throw new PlayerFault("illegal answer: "
                    + (cause.startsWith(Text.quote(line)) ? cause : Text.quote(line) + "; " + cause));
        }
    }

    private static Cell move(String text, Position position) {
        if (text.equalsIgnoreCase(RESIGN)) {
            throw new PlayerFault(Ending.RESIGNATION);
        }
        Cell move = cell(text);
        position.play(move);
        return move;
    }

    private static Cell cell(String line) {
        try {
            return Cell.parse(line);
        } catch (IllegalArgumentException e) {
            throw new PlayerFault(
                    "illegal answer: " + Text.quote(line) + " is not a cell such as B2; other text belongs on stderr");
        }
    }

    private static Answer withReport(Cell move, Json.Tree report, Position position) {
        // The fields other than the move are only for display, so an invalid field is ignored.
        Value value = report.find("value", Value.class).orElse(Value.UNKNOWN);
        double score = report.find("estimate", Double.class).orElse(Double.NaN);
        OptionalDouble estimate = isScore(score) ? OptionalDouble.of(score) : OptionalDouble.empty();
        long nodes = Math.max(0, report.find("nodes", long.class).orElse(0L));
        int depth = Math.max(0, report.find("depth", int.class).orElse(0));
        List<Cell> line = legalLine(move, report.findAll("line", Cell.class), position);
        Answer answer = new Answer(move, value, estimate, nodes, line, "").reaching(depth, 0);
        Set<Cell> unused = new HashSet<>(position.legalMoves());
        List<Candidate> candidates = new ArrayList<>(report.findAll("candidates", Candidate.class));
        candidates.removeIf(candidate -> !isValid(candidate) || !unused.remove(candidate.move()));
        return candidates.isEmpty() ? answer : answer.weighing(candidates);
    }

    private static boolean isScore(double estimate) {
        return estimate >= 0 && estimate <= 1;
    }

    private static boolean isValid(Candidate candidate) {
        return isScore(candidate.estimate().orElse(0)) && candidate.visits() >= 0 && candidate.plies() >= 0;
    }

    /** Cuts {@code reported} off at its first illegal move. Ignores a list that doesn't start with {@code move}. */
    private static List<Cell> legalLine(Cell move, List<Cell> reported, Position position) {
        if (reported.indexOf(move) != 0) {
            return List.of(move);
        }
        Position reached = position;
        int length = 0;
        while (length < Math.min(reported.size(), Thought.MAX_LINE)
                && reached.legalMoves().contains(reported.get(length))) {
            reached = reached.play(reported.get(length++));
        }
        return reported.subList(0, length);
    }
}
