package kxo.user.tools.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.Ending;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.record.MoveList;

/**
 * The moves of one game as people write them, such as "1. h8 i9 2. j8 1-0". The text may have move numbers, span
 * several lines and end in a score.
 *
 * @param score "1-0", "0-1", "1/2-1/2", "*" for a game in progress, or empty if the text has no score
 */
record MoveText(String moves, String score) {
    /** The reason given for a loss that is known only from a score such as "1-0". */
    static final Ending LOSS = Ending.fault("by resigning or on time");

    private static final Pattern SCORE =
            Pattern.compile("(?<![\\w/-])(1 ?- ?0|0 ?- ?1|1/2 ?- ?1/2|\u00bd ?- ?\u00bd|\\*)$");
    private static final int LONGEST_SCORE = "1/2 - 1/2".length();
    private static final Pattern MOVE_NUMBER = Pattern.compile("(?<!\\w)(\\d{1,3})\\.");
    private static final Pattern ONE_CELL = Pattern.compile("(?i)\\W*[a-z]{1,2} ?\\d+\\W*");

    /** Matches the end of a line that was wrapped in the middle of a history, as in "B2 ->" or "B2 -> C". */
    private static final Pattern WRAPPED_END = Pattern.compile("(?i)(?:[:>\u2192]\\s*[a-z]?|-)$");

    /** Matches the start of a line that continues a wrapped history, as in "-> C2" or "2 -> D3". */
    private static final Pattern WRAPPED_START = Pattern.compile("\\d{0,2}\\s*(?:->|\u2192)|\\d$");

    private static final Pattern CONTINUED_MOVES = Pattern.compile("(?i)[a-z>]?\\s*[a-z]?\\d{1,2}\\s*(?:$|-|\u2192)");

    /** Matches text that probably contains moves. In the strings below, @ stands for a cell and ~ for a separator. */
    private static final Pattern LOOKS_LIKE_MOVES = Pattern.compile(
            String.join(
                            "|",
                            "^\\d+\\s*[.)]\\s*@\\b", // a move number and a cell
                            "(?:^\\d*|:)~@~@", // two cells at the start, or after a label
                            "^@\\b.*?\\b@\\b.*?\\b@\\b", // a cell at the start, and two more
                            "\\b@~@~@\\b", // three cells in a row
                            ";\\s*[bw]\\[[a-z]{2}]") // a move in SGF
                    .replace("@", "[a-z]\\d{1,2}")
                    .replace("~", "[\\s,;\"'|-]*+(?:\\d{1,3}\\.\\s*)?"),
            Pattern.CASE_INSENSITIVE);

    static MoveText of(String text) {
        Matcher score = SCORE.matcher(text)
                .useTransparentBounds(true)
                .region(Math.max(0, text.length() - LONGEST_SCORE), text.length());
        return score.find()
                ? new MoveText(text.substring(0, score.start()), score.group().replace(" ", ""))
                : new MoveText(text, "");
    }

    static boolean isList(String line) {
        return MoveList.countCells(of(line).withoutNumbers()) > 0;
    }

    /** Returns whether an unrecognized line seems to contain moves, so that skipping it silently could lose a game. */
    static boolean looksLikeMoves(String line) {
        return LOOKS_LIKE_MOVES.matcher(line).find();
    }

    /** Returns whether {@code line} belongs to the same game as {@code list}, the moves that have been read so far. */
    static boolean continuesList(String list, String line) {
        MoveText next = of(line);
        if (!of(list).score.isEmpty() || next.moves.isBlank()) {
            return of(list).score.isEmpty();
        }
        if (!MOVE_NUMBER.matcher(list).lookingAt()) {
            return ONE_CELL.matcher(next.moves).matches()
                    && list.lines().limit(1).allMatch(ONE_CELL.asMatchPredicate());
        }
        boolean isMoves =
                isList(line) || MOVE_NUMBER.matcher(next.moves.strip()).matches() || looksLikeMoves(line);
        String lastTurn = "1." + list.substring(list.lastIndexOf('.') + 1);
        return isMoves && !line.startsWith("1.") && hasMoveNumbers(lastTurn + "\n" + next.moves);
    }

    /** Returns whether {@code line} continues a history that was wrapped, as "C2" continues "Moves: B2 ->". */
    static boolean continuesHistory(String history, String line) {
        return WRAPPED_START.matcher(line).lookingAt()
                || (history.contains(":")
                        && WRAPPED_END.matcher(history).find()
                        && CONTINUED_MOVES.matcher(of(line).moves).lookingAt());
    }

    /** Returns whether the numbers in a list are move numbers, as in "1. h8 i9 2. j8". */
    private static boolean hasMoveNumbers(String list) {
        // A move number is followed by at most two cells. In "1. h8 i9 j8", the 1 is therefore the number of a game.
        return MOVE_NUMBER.matcher(list).lookingAt()
                && MOVE_NUMBER.splitAsStream(list).allMatch(turn -> MoveList.countCells(turn) <= 2);
    }

    String withoutNumbers() {
        return MOVE_NUMBER.matcher(moves).replaceAll(" ");
    }

    List<Cell> parse() {
        if (MoveList.isHistory(moves)) {
            return MoveList.parse(moves);
        }
        checkNumbers();
        List<Cell> cells = new ArrayList<>();
        for (String line : withoutNumbers().lines().map(String::strip).toList()) {
            if (!line.isEmpty() && MoveList.countCells(line) == 0) {
                throw new IllegalArgumentException(
                        "after move " + cells.size() + ", " + Text.quote(line) + " is not a list of cells");
            }
            cells.addAll(MoveList.parse(line));
        }
        return cells;
    }

    /** Throws if the move numbers don't run 1, 2, 3 and so on, because a gap means that a line is missing. */
    void checkNumbers() {
        if (!hasMoveNumbers(moves)) {
            return;
        }
        Matcher number = MOVE_NUMBER.matcher(moves);
        for (int expected = 1; number.find(); expected++) {
            if (Integer.parseInt(number.group(1)) != expected) {
                throw new IllegalArgumentException("the move number " + number.group(1) + " appears where " + expected
                        + " was expected; is a line missing?");
            }
        }
    }

    Outcome result(Mark first) {
        return switch (score) {
            case "1-0" -> Outcome.wonBy(first);
            case "0-1" -> Outcome.wonBy(first.other());
            case "", "*" -> Outcome.UNFINISHED;
            default -> Outcome.DRAW;
        };
    }
}
