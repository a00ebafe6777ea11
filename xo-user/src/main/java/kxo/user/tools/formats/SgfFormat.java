package kxo.user.tools.formats;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import kxo.base.Failure;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Rules;

/** Reads and writes SGF (Smart Game Format), as in "(;GM[4]SZ[15];B[hh];W[ii])". SGF's Black is kxo's O. */
final class SgfFormat implements TextFormat {
    private static final Pattern START = Pattern.compile("\\s*\\(\\s*;\\s*(?:[A-Za-z]{1,20}\\s*(?:\\[|$)|[;()]|$)");
    private static final int MOVES_PER_LINE = 6;

    /** The most games per call of {@link #read}. One game per call would copy the rest of a long line too often. */
    private static final int MAX_GAMES_PER_READ = 1000;

    @Override
    public boolean starts(String line) {
        return line.equals("(") || START.matcher(line).lookingAt();
    }

    /** Reads one or more consecutive game trees. Any text after the last tree is left unread in {@code lines}. */
    @Override
    public List<GameEntry> read(TextLines lines) throws IOException {
        TextLines.Line line = lines.takeRaw();
        List<GameEntry> games = new ArrayList<>();
        if (line.text().equals("(") && !lines.peek().startsWith(";")) {
            return games;
        }
        int offset = line.bytes().indexOf('(');
        do {
            long start = line.number();
            SgfTree tree = new SgfTree();
            try {
                offset = tree.parseLine(line, offset);
                while (!tree.isComplete()) {
                    if (lines.peek().isEmpty()) {
                        throw new IllegalArgumentException("the SGF is cut short: a closing bracket is missing");
                    }
                    line = lines.takeRaw();
                    offset = tree.parseLine(line, 0);
                }
            } catch (IllegalArgumentException e) {
                lines.skipRest();
                games.add(GameEntry.damaged(start, Failure.reason(e)));
                return games;
            }
            List<SgfTree.Property> mainLine = tree.mainLine();
            if (!mainLine.stream().allMatch(SgfTree.Property::valid)) {
                lines.markUndecodable();
            }
            games.add(new GameEntry(start, (defaults, notes) -> new SgfGame(mainLine, notes).toRecord(defaults)));
        } while (games.size() < MAX_GAMES_PER_READ
                && START.matcher(line.bytes())
                        .region(offset, line.bytes().length())
                        .lookingAt());
        lines.putBack(line, offset);
        return games;
    }

    /** Returns a game as SGF. {@code comments} gives the comment for each zero-based move index, or "" for none. */
    static String write(GameRecord game, IntFunction<String> comments) {
        Rules rules = game.rules();
        StringBuilder text = new StringBuilder("(;FF[4]GM[4]CA[UTF-8]")
                .append(property("SZ", rules.columns() + (rules.columns() == rules.rows() ? "" : ":" + rules.rows())))
                .append(property("RU", rules.exact() ? "1" : "0"))
                .append(property("KG", Integer.toString(rules.goal())))
                .append(property("PB", game.players().o()))
                .append(property("PW", game.players().x()))
                .append(property("PL", game.moves().isEmpty() ? colour(game.first()) : ""))
                .append(property("RE", result(game)))
                .append(property("KR", game.endedOffBoard() ? game.reason() : ""));
        for (int ply = 0; ply < game.moves().size(); ply++) {
            Cell move = game.moves().get(ply);
            OptionalDouble millis = game.note(ply).ms();
            String time = millis.isPresent() ? Math.round(millis.getAsDouble()) + "ms" : "";
            String note = ply < game.opening() ? SgfGame.OPENING_MOVE : time;
            String point = "" + (char) ('a' + move.column()) + (char) ('a' + move.row());
            text.append(ply % MOVES_PER_LINE == 0 ? "\n;" : ";")
                    .append(property(colour(game.mover(ply)), point))
                    .append(property("C", Text.trim(note + " " + comments.apply(ply))));
        }
        return text + ")\n";
    }

    private static String result(GameRecord game) {
        String forfeit = switch (game.ending().kind()) {
            case RESIGNATION -> "R";
            case TIMEOUT -> "T";
            default -> "F";
        };
        String how = game.forfeited() ? forfeit : "";
        Outcome result = game.result();
        return result.winner().map(winner -> colour(winner) + "+" + how).orElse(result.isOver() ? "0" : "");
    }

    private static String colour(Mark side) {
        return side == Mark.O ? "B" : "W";
    }

    private static String property(String name, String value) {
        return value.isEmpty() ? "" : name + "[" + Text.escape(value).replaceAll("[\\\\\\]]", "\\\\$0") + "]";
    }
}
