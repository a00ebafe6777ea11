package kxo.game;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kxo.base.Lists;
import kxo.base.Text;

/** Parses and formats positions, sizes and lists of moves. Invalid text causes an {@link IllegalArgumentException}. */
public final class Notation {
    /** Supplies the rules for a parsed position, whose text gives only the size of the board. */
    @FunctionalInterface
    public interface RulesForSize {
        Rules of(int columns, int rows);
    }

    private static final String HISTORY = "Moves:";
    private static final Pattern SIZE = Pattern.compile("([0-9]{1,9})(?:\\s*[xX]\\s*([0-9]{1,9}))?");
    private static final Pattern HISTORY_START = Pattern.compile("moves\\s*:", Pattern.CASE_INSENSITIVE);
    private static final Pattern ARROW = Pattern.compile("\\s*(?:->|\u2192)\\s*");
    private static final Pattern SLASH = Pattern.compile("\\s*/\\s*");

    private Notation() {}

    /** Parses a board size such as {@code 4} or {@code 7x6} (columns by rows) into the default rules for that size. */
    public static Rules size(String text) {
        Matcher parts = SIZE.matcher(Text.trim(text));
        if (!parts.matches()) {
            throw new IllegalArgumentException(
                    "a size is N or COLSxROWS, from 1 to " + Rules.MAX_SIDE + " each way, not " + Text.quote(text));
        }
        int columns = Integer.parseInt(parts.group(1));
        return Rules.of(columns, parts.group(2) == null ? columns : Integer.parseInt(parts.group(2)));
    }

    /** Parses a position such as {@code O../.X./... O}: rows joined by slashes, then optionally the side to move. */
    public static Position position(String text, RulesForSize rulesForSize) {
        List<String> words = Text.words(SLASH.matcher(text).replaceAll("/"));
        if (words.isEmpty() || words.size() > 2) {
            throw new IllegalArgumentException("a position is rows of O, X and . joined by /, then the side to move"
                    + " (optional), such as 'O.../.X../..../.... O'; found " + Text.quote(text));
        }
        String[] rows = words.get(0).split("/", -1);
        List<Cell> noughts = new ArrayList<>();
        List<Cell> crosses = new ArrayList<>();
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < rows[row].length(); column++) {
                char mark = rows[row].charAt(column);
                switch (mark) {
                    case 'O', 'o' -> noughts.add(new Cell(column, row));
                    case 'X', 'x' -> crosses.add(new Cell(column, row));
                    case '.' -> {}
                    default ->
                        throw new IllegalArgumentException("row " + (row + 1) + " has "
                                + Text.quote(String.valueOf(mark)) + ", but a cell is O, X or a dot");
                }
            }
            if (rows[row].length() != rows[0].length()) {
                throw new IllegalArgumentException("row " + (row + 1) + " has " + Text.count(rows[row].length(), "cell")
                        + ", but row 1 has " + rows[0].length());
            }
        }
        Rules rules = rulesForSize.of(rows[0].length(), rows.length);
        Mark turn = words.size() == 2 ? Mark.parse(words.get(1)) : impliedTurn(rules, noughts, crosses);
        return Position.of(rules, noughts, crosses, turn);
    }

    private static Mark impliedTurn(Rules rules, List<Cell> noughts, List<Cell> crosses) {
        boolean crossesStartedAndLost = noughts.size() == crosses.size() && Arrangement.hasLine(rules, noughts);
        return crosses.size() < noughts.size() || crossesStartedAndLost ? Mark.X : Mark.O;
    }

    /** Formats moves as a history line, such as {@code Moves: B2 -> C2 -> B3}. */
    public static String history(List<Cell> moves) {
        return moves.isEmpty() ? HISTORY : HISTORY + " " + Lists.join(moves, " -> ");
    }

    /** Parses the moves of a history line. Any text before {@code Moves:}, such as a shell prompt, is ignored. */
    public static List<Cell> parseHistory(String line) {
        Matcher start = HISTORY_START.matcher(line);
        if (!start.find()) {
            throw new IllegalArgumentException("a history looks like 'Moves: B2 -> C2', not " + Text.quote(line));
        }
        String moves = Text.trim(line.substring(start.end()));
        return moves.isEmpty()
                ? List.of()
                : ARROW.splitAsStream(moves).map(Cell::parse).toList();
    }
}
