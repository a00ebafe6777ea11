package kxo.user.tools.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import kxo.ai.Answer;
import kxo.base.Lists;
import kxo.base.Text;
import kxo.game.Candidate;
import kxo.game.Cell;
import kxo.game.Position;
import kxo.game.Value;
import kxo.json.Decimals;
import kxo.json.Json;
import kxo.json.Omissible;
import kxo.user.viewer.board.Numbers;
import kxo.user.viewer.board.PlainBoard;

/** The result of {@code analyze} or {@code solve} for one position. Only {@code --all} fills {@code moves}. */
record Analysis(Position position, Answer best, List<Answer> moves, long nodes, double millis) {
    private static final int MOVES_PER_LINE = 4;
    private static final int CELLS_PER_LINE = 10;

    private record JsonReport(
            Cell move,
            Value value,
            long nodes,
            @Decimals(3) double ms,
            List<Cell> line,
            @Omissible @Decimals(3) OptionalDouble estimate,
            Position position,
            @Omissible int depth,
            @Omissible int plies,
            @Omissible List<JsonMove> moves,
            @Omissible String note,
            @Omissible List<Candidate> candidates) {}

    private record JsonMove(
            Cell move,
            Value value,
            @Decimals(3) double estimate,
            @Omissible int plies) {}

    String toJson() {
        List<JsonMove> scores = Lists.mapped(
                moves, move -> new JsonMove(move.move(), move.value(), Scores.expected(move), move.plies()));
        return Json.write(new JsonReport(
                best.move(),
                best.value(),
                nodes,
                millis,
                best.line(),
                best.estimate(),
                position,
                best.depth(),
                best.plies(),
                scores,
                best.note(),
                best.candidates()));
    }

    String toText() {
        String outlook = Scores.describe(best);
        String value = best.value() != Value.UNKNOWN
                ? outlook + " for " + position.turn() + ", proven"
                : "unknown" + (outlook.isEmpty() ? "" : "; " + position.turn() + " expects a score of " + outlook);
        return position.rules() + "; " + position.turn() + " to move\n" + PlainBoard.of(position)
                + "\nmove    " + best.move()
                + "\nvalue   " + value
                + "\nline    " + wrappedLine()
                + "\nsearch  " + Text.count(nodes, "node") + " in " + Numbers.time(millis)
                + (best.depth() == 0 ? "" : ", to depth " + best.depth())
                + (best.note().isEmpty() ? "" : "\nnote    " + Text.escape(best.note()))
                + listOfMoves() + "\n";
    }

    private String wrappedLine() {
        List<String> rows = new ArrayList<>();
        for (int from = 0; from < best.line().size(); from += CELLS_PER_LINE) {
            int end = Math.min(best.line().size(), from + CELLS_PER_LINE);
            rows.add(Lists.join(best.line().subList(from, end), " -> "));
        }
        return String.join(" ->\n        ", rows);
    }

    private String listOfMoves() {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < moves.size(); i++) {
            String start = i == 0 ? "\nmoves   " : i % MOVES_PER_LINE == 0 ? "\n        " : "";
            String entry = Text.padRight(moves.get(i).move().toString(), 4) + Scores.describe(moves.get(i));
            text.append(start).append(Text.padRight(entry, 17));
        }
        return text.toString().replaceAll("(?m) +$", "");
    }

    static String progressLine(Answer soFar) {
        return "depth " + soFar.depth() + "  " + soFar.move() + "  " + Scores.describe(soFar) + "  "
                + Text.count(soFar.nodes(), "node") + "  " + Text.escape(soFar.note());
    }
}
