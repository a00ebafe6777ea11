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
import kxo.game.Rules;

/** Finds the game trees of an SGF file, and writes a game as SGF. Black is O. */
final class SgfFormat implements TextFormat {
    private static final Pattern START = Pattern.compile("\\s*\\(\\s*;\\s*(?:[A-Za-z]{1,20}\\s*(?:\\[|$)|[;()]|$)");
    private static final int MOVES_PER_LINE = 6;

    /** A whole collection may stand on one line, and putting back the rest of that line after each game would be slow. */
    private static final int GAMES_AT_ONCE = 1000;

    @Override
    public boolean starts(String line) {
        return line.equals("(") || START.matcher(line).lookingAt();
    }

    /** Any text after the last tree stays in {@code lines}. */
    @Override
    public List<GameEntry> read(TextLines lines) throws IOException {
        TextLines.Line line = lines.takeBytes();
        List<GameEntry> games = new ArrayList<>();
        if (line.text().equals("(") && !lines.peek().startsWith(";")) {
            return games;
        }
        int at = line.bytes().indexOf('(');
        do {
            long start = line.number();
            SgfTree tree = new SgfTree();
            try {
                at = tree.take(line, at);
                while (!tree.isComplete()) {
                    if (lines.peek().isEmpty()) {
                        throw new IllegalArgumentException("the SGF is cut short: a closing bracket is missing");
                    }
                    line = lines.takeBytes();
                    at = tree.take(line, 0);
                }
            } catch (IllegalArgumentException e) {
                lines.abandon();
                games.add(GameEntry.damaged(start, Failure.reason(e)));
                return games;
            }
            List<SgfTree.Property> mainLine = tree.mainLine();
            if (!mainLine.stream().allMatch(SgfTree.Property::whole)) {
                lines.noteUndecodable();
            }
            games.add(new GameEntry(start, (defaults, notes) -> SgfGame.of(mainLine, defaults, notes)));
        } while (games.size() < GAMES_AT_ONCE
                && START.matcher(line.bytes()).region(at, line.bytes().length()).lookingAt());
        lines.putBack(line, at);
        return games;
    }

    /** {@code comments} gives the comment for each move, counted from 0. An empty comment is left out. */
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
            String note = ply < game.opening()
                    ? SgfGame.OPENING_MOVE
                    : millis.isPresent() ? Math.round(millis.getAsDouble()) + "ms" : "";
            text.append(ply % MOVES_PER_LINE == 0 ? "\n;" : ";")
                    .append(property(
                            colour(game.mover(ply)), "" + (char) ('a' + move.column()) + (char) ('a' + move.row())))
                    .append(property("C", Text.trim(note + " " + comments.apply(ply))));
        }
        return text + ")\n";
    }

    private static String result(GameRecord game) {
        String how = !game.forfeited()
                ? ""
                : switch (game.ending().kind()) {
                    case RESIGNATION -> "R";
                    case TIMEOUT -> "T";
                    default -> "F";
                };
        return game.result()
                .winner()
                .map(winner -> colour(winner) + "+" + how)
                .orElse(game.result().isOver() ? "0" : "");
    }

    private static String colour(Mark side) {
        return side == Mark.O ? "B" : "W";
    }

    private static String property(String name, String value) {
        return value.isEmpty() ? "" : name + "[" + Text.plain(value).replaceAll("[\\\\\\]]", "\\\\$0") + "]";
    }
}
