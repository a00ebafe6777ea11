package kxo.record;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kxo.base.Lists;
import kxo.base.Text;
import kxo.game.Cell;

/**
 * Parses the moves in one line of text, which has one of two forms. A <i>cell list</i> holds only cells, separators and
 * move numbers: {@code h8i9j8}, {@code H8, I9} or {@code 1. h8 i9}. A <i>history</i> may have other text around its
 * moves: {@code Moves: B2 -> C2} or {@code Game 1: B2 -> C2 (12 ms)}.
 */
public final class MoveList {
    private static final String CELL = "[A-Z]\\d+\\b";
    private static final String ARROW = "\\s*(?:->|\u2192)\\s*";

    /** Matches the next cell of a cell list, after any separators and move numbers. */
    private static final Pattern LIST_CELL =
            anyCase("\\G(?:[\\s,;\\[\"'>\u2192-]|\\d{1,3}\\.){0,99}+([a-z]\\d{1,2})(?!\\d)");

    private static final Pattern LIST_END = anyCase("[\\s,;.\\]\"']*");

    /** Finds where the moves begin in a line such as {@code Moves: B2 -> C2} or {@code Game 1: B2 -> C2}. */
    private static final Pattern HISTORY_START =
            anyCase("^moves\\s*:|\\bmoves\\s*:(?=\\s*(?:$|\\[?" + CELL + "))|(?=\\b" + CELL + ARROW + CELL + ")");

    private static final Pattern HISTORY_ARROW = anyCase("->|\u2192");
    private static final Pattern HISTORY_CELL = anyCase("\\G[\\s,\\[]*(" + CELL + ")");
    private static final Pattern CELL_BEFORE_REMARK = anyCase("[^(]*?\\b" + CELL);

    private MoveList() {}

    private static Pattern anyCase(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }

    public static boolean isHistory(String line) {
        return HISTORY_START.matcher(line).find();
    }

    /** Returns the number of cells if the line is a cell list, and otherwise 0. */
    public static int countCells(String line) {
        List<MatchResult> cells = LIST_CELL.matcher(line).results().toList();
        String rest = line.substring(cells.isEmpty() ? 0 : Lists.last(cells).end());
        return LIST_END.matcher(rest).matches() ? cells.size() : 0;
    }

    /** Parses a cell list or a history. Throws an {@link IllegalArgumentException} if a cell is malformed. */
    public static List<Cell> parse(String line) {
        if (countCells(line) > 0) {
            return leadingCells(LIST_CELL, line);
        }
        Matcher start = HISTORY_START.matcher(line);
        String moves = start.find() ? Text.trim(line.substring(start.end())) : line;
        if (moves.isEmpty() || countCells(moves) > 0) {
            return leadingCells(LIST_CELL, moves);
        }
        Stream<String> steps = HISTORY_ARROW.splitAsStream(moves).map(String::strip);
        return steps.flatMap(step -> betweenArrows(step).stream()).toList();
    }

    /** Parses the cells between two arrows of a history. A remark after the cells, such as "(12 ms)", is ignored. */
    private static List<Cell> betweenArrows(String step) {
        List<Cell> cells = leadingCells(HISTORY_CELL, step);
        String rest = HISTORY_CELL.matcher(step).replaceAll("");
        // Reject text such as "B2 then C3". Skipping everything after B2 would silently lose the move C3.
        if (!cells.isEmpty() && CELL_BEFORE_REMARK.matcher(rest).lookingAt()) {
            throw new IllegalArgumentException(
                    "there is other text among the moves, at " + Text.quote(Text.trim(rest)));
        }
        return cells.isEmpty() ? List.of(Cell.parse(step)) : cells;
    }

    private static List<Cell> leadingCells(Pattern nextCell, String text) {
        Stream<MatchResult> matches = nextCell.matcher(text).results();
        return matches.map(cell -> Cell.parse(cell.group(1))).toList();
    }
}
