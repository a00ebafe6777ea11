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

/** The one line with which a bot answers a turn: a cell, or a JSON object that also reports on the search. */
public final class BotAnswer {
    public static final String RESIGN = "resign";

    /** A guest that runs a program answers with this and the cause, when that program is at fault. */
    public static final String FORFEIT = "forfeit ";

    /** A guest sends this before its first answer of a game, to claim the time for loading its program. */
    public static final String STARTING = "starting";

    /** After this line, a guest gets no further game until it sends an empty line. */
    public static final String WAIT = "wait";

    private static final int MAX_CAUSE_BYTES = 120;

    private BotAnswer() {}

    /** As much of the cause of a guest's forfeit as a daemon records. */
    public static String shortCause(String cause) {
        String plain = Text.plain(cause);
        byte[] bytes = plain.getBytes(UTF_8);
        return bytes.length <= MAX_CAUSE_BYTES ? plain : new String(bytes, 0, MAX_CAUSE_BYTES - 3, UTF_8) + "...";
    }

    /** The JSON form. */
    private record Report(
            Cell move,
            Value value,
            @Omissible @Decimals(3) OptionalDouble estimate,
            @Omissible long nodes,
            @Omissible int depth,
            @Omissible List<Cell> line,
            @Omissible List<Candidate> candidates) {}

    /** An answer as a line that a daemon takes. Candidates are left off the end until the line is short enough. */
    public static String write(Answer answer) {
        List<Candidate> candidates = answer.candidates();
        while (true) {
            String line = Json.write(new Report(
                    answer.move(),
                    answer.value(),
                    answer.estimate(),
                    answer.nodes(),
                    answer.depth(),
                    answer.shortLine(),
                    candidates));
            if (line.length() < Command.MAX_LINE_BYTES) {
                return line;
            }
            candidates = candidates.subList(0, candidates.size() - 1);
        }
    }

    /** Reads a bot's line. A resignation or an illegal answer is thrown as a {@link PlayerFault}. */
    public static Answer read(String line, Position position) {
        try {
            if (!line.startsWith("{")) {
                return Answer.of(move(line, position));
            }
            Json.Tree report = Json.parseWithNaN(line);
            return withSearch(move(report.get("move").as(String.class), position), report, position);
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

    /** What a bot says of its search is only shown, so a bad value is dropped and costs the bot nothing. */
    private static Answer withSearch(Cell move, Json.Tree report, Position position) {
        OptionalDouble estimate = report.find("estimate", Double.class).stream()
                .mapToDouble(Double::doubleValue)
                .filter(BotAnswer::isScore)
                .findAny();
        Answer answer = new Answer(
                move,
                report.find("value", Value.class).orElse(Value.UNKNOWN),
                estimate,
                Math.max(0, report.find("nodes", long.class).orElse(0L)),
                legalLine(move, report.findAll("line", Cell.class), position),
                "",
                Math.max(0, report.find("depth", int.class).orElse(0)),
                0);
        Set<Cell> unused = new HashSet<>(position.legalMoves());
        List<Candidate> candidates = new ArrayList<>();
        for (Candidate candidate : report.findAll("candidates", Candidate.class)) {
            if (isSound(candidate) && unused.remove(candidate.move())) {
                candidates.add(candidate);
            }
        }
        return candidates.isEmpty() ? answer : answer.weighing(candidates);
    }

    private static boolean isScore(double estimate) {
        return estimate >= 0 && estimate <= 1;
    }

    private static boolean isSound(Candidate candidate) {
        return isScore(candidate.estimate().orElse(0)) && candidate.visits() >= 0 && candidate.plies() >= 0;
    }

    /** As much of a reported line as can be played. A line that doesn't start with the move is dropped. */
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
