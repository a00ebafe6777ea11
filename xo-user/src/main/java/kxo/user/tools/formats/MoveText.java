package kxo.user.tools.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.Ending;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.record.MoveList;

/**
 * The moves of one game as people write them: a {@link MoveList}, which may run over several lines and end in a score.
 *
 * @param score {@code 1-0}, {@code 0-1}, a draw, {@code *} for a game in progress, or empty
 */
record MoveText(String moves, String score) {
    /** A score doesn't say how the loser lost. */
    static final Ending LOSS = Ending.fault("by resigning or on time");

    private static final Pattern SCORE =
            Pattern.compile("(?<![\\w/-])(1 ?- ?0|0 ?- ?1|1/2 ?- ?1/2|\u00bd ?- ?\u00bd|\\*)$");
    private static final int LONGEST_SCORE = "1/2 - 1/2".length();
    private static final Pattern NUMBER = Pattern.compile("(?<!\\w)(\\d{1,3})\\.");
    private static final Pattern ONE_CELL = Pattern.compile("(?i)\\W*[a-z]{1,2} ?\\d+\\W*");

    /** A history that stops at an arrow or inside a cell, and the rest of a history that starts at an arrow or inside a cell. */
    private static final Pattern OPEN_END = Pattern.compile("(?i)(?:[:>\u2192]\\s*[a-z]?|-)$");

    private static final Pattern OPEN_START = Pattern.compile("\\d{0,2}\\s*(?:->|\u2192)|\\d$");
    private static final Pattern ONLY_MOVES = Pattern.compile("(?i)[a-z>]?\\s*[a-z]?\\d{1,2}\\s*(?:$|-|\u2192)");

    /** In this pattern, {@code @} is a cell and {@code ~} is what may stand between two cells. */
    private static final Pattern LIKE_MOVES = Pattern.compile(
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
        return of(line).cells() > 0;
    }

    /** Whether a line that is in no format has so many cells that a game would be lost if the line were skipped. */
    static boolean looksLikeMoves(String line) {
        return LIKE_MOVES.matcher(line).find();
    }

    /** A list goes on while it has one cell on each line, or while its move numbers go on. Its score ends it. */
    static boolean continuesList(String list, String line) {
        MoveText next = of(line);
        if (!of(list).score.isEmpty() || next.moves.isBlank()) {
            return of(list).score.isEmpty();
        }
        if (!NUMBER.matcher(list).lookingAt()) {
            return ONE_CELL.matcher(next.moves).matches()
                    && list.lines().limit(1).allMatch(ONE_CELL.asMatchPredicate());
        }
        boolean isMoves = next.cells() > 0 || NUMBER.matcher(next.moves.strip()).matches() || looksLikeMoves(line);
        String lastTurn = "1." + list.substring(list.lastIndexOf('.') + 1);
        return isMoves && !line.startsWith("1.") && hasMoveNumbers(lastTurn + "\n" + next.moves);
    }

    /** Whether a history was wrapped before this line. One without a label, such as "Moves:", ends with its line. */
    static boolean continuesHistory(String history, String line) {
        return OPEN_START.matcher(line).lookingAt()
                || (history.contains(":")
                        && OPEN_END.matcher(history).find()
                        && ONLY_MOVES.matcher(of(line).moves).lookingAt());
    }

    /** A number before three or more cells counts the games, and not the moves. */
    private static boolean hasMoveNumbers(String list) {
        return NUMBER.matcher(list).lookingAt()
                && NUMBER.splitAsStream(list).allMatch(turn -> MoveList.countCells(turn) <= 2);
    }

    int cells() {
        return MoveList.countCells(withoutNumbers());
    }

    String withoutNumbers() {
        return NUMBER.matcher(moves).replaceAll(" ");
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
                        "after move " + cells.size() + ", " + Text.quote(line) + " is no list of cells");
            }
            cells.addAll(MoveList.parse(line));
        }
        return cells;
    }

    /** A gap in the move numbers means that a line was lost. */
    void checkNumbers() {
        List<MatchResult> numbers =
                hasMoveNumbers(moves) ? NUMBER.matcher(moves).results().toList() : List.of();
        for (int i = 0; i < numbers.size(); i++) {
            if (Integer.parseInt(numbers.get(i).group(1)) != i + 1) {
                throw new IllegalArgumentException("the move number "
                        + numbers.get(i).group(1) + " stands where " + (i + 1) + " should; is a line missing?");
            }
        }
    }

    /** The result that the score gives, if the player who is named first has the side {@code first}. */
    Outcome result(Mark first) {
        return switch (score) {
            case "1-0" -> Outcome.wonBy(first);
            case "0-1" -> Outcome.wonBy(first.other());
            case "", "*" -> Outcome.UNFINISHED;
            default -> Outcome.DRAW;
        };
    }
}
