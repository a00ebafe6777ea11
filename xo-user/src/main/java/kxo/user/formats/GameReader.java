package kxo.user.formats;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kxo.base.Failure;
import kxo.base.LineReader;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Rules;
import kxo.record.DefaultRules;
import kxo.record.HistoryText;
import kxo.record.MoveList;
import kxo.record.RecordFormat;
import org.jspecify.annotations.Nullable;

/**
 * Finds the games in a text, and tells their formats apart by content. The games may stand among other lines and colour
 * codes, as in a log or a copy of a terminal.
 */
final class GameReader implements Closeable {
    private static final Pattern JSON_START = Pattern.compile("^\\{|\\{\"(version|event|finished)\":|\"moves\":\\[");
    private static final Pattern WINNER =
            Pattern.compile("(?<!\\w)\"?([ox])\"?\\s+(?:won|wins?)!", Pattern.CASE_INSENSITIVE);
    private static final Pattern DRAW = Pattern.compile("\\bdraw!", Pattern.CASE_INSENSITIVE);

    private final TextLines lines;
    private final Consumer<LineReader.Line> otherText;
    private final boolean looksAhead;

    /** Games that wait to be returned. One line of JSON can hold many. */
    private final Queue<GameEntry> found = new ArrayDeque<>();

    /**
     * Whether the winner is announced before the moves, as ttt does, or after them, as kxo's forks do. It is null until
     * the text has shown a result or a game.
     */
    private @Nullable Boolean resultsComeFirst;

    GameReader(InputStream in) {
        this(in, line -> {}, true);
    }

    /**
     * @param otherText is given each line that is not blank, a comment, or part of a game
     * @param looksAhead false if the input comes from a script that waits for an answer to each line. A list or a
     *     history then ends with its line
     */
    GameReader(InputStream in, Consumer<LineReader.Line> otherText, boolean looksAhead) {
        lines = new TextLines(in);
        this.otherText = otherText;
        this.looksAhead = looksAhead;
    }

    /** The next game, valid or damaged, or null at the end. */
    @Nullable
    GameEntry next() throws IOException {
        if (!found.isEmpty()) {
            return found.remove();
        }
        String caption = null;
        String result = "";
        for (LineReader.Line line = lines.read(); line != null; line = lines.read()) {
            String text = line.text();
            Matcher json = JSON_START.matcher(text);
            if (SgfReader.starts(text) || (text.equals("(") && lines.peek().startsWith(";"))) {
                return SgfReader.read(line, lines);
            } else if (line.tooLong() || text.length() > limitFor(text)) {
                return tooLong(line);
            } else if (text.startsWith("#")) {
                caption = HistoryText.isCaption(text) ? text : caption;
            } else if (json.find()) {
                found.addAll(jsonGames(line.number(), text.substring(json.start())));
                if (!found.isEmpty()) {
                    return found.remove();
                }
            } else if (PsqFormat.starts(text)) {
                return PsqFormat.read(line, lines);
            } else if (HistoryText.isCaption(text)) {
                caption = text;
            } else if (MoveList.isHistory(text)) {
                return game(line, List.of(text), caption, result);
            } else if (MoveList.countCells(text) > 0) {
                return game(line, linesOfList(text), caption, result);
            } else if (isResult(text)) {
                resultsComeFirst = resultsComeFirst == null || resultsComeFirst;
                result = text;
            } else {
                otherText.accept(line);
            }
        }
        return null;
    }

    private static List<GameEntry> jsonGames(long line, String json) {
        if (RecordFormat.isPlainRecord(json)) {
            return List.of(new GameEntry(line, defaults -> RecordFormat.parse(json)));
        }
        try {
            return RecordFormat.gamesIn(json).stream()
                    .map(game -> new GameEntry(line, defaults -> game.verified()))
                    .toList();
        } catch (IllegalArgumentException e) {
            return List.of(GameEntry.damaged(line, Failure.reason(e)));
        }
    }

    private GameEntry tooLong(LineReader.Line line) {
        if (line.tooLong() && line.number() == 1) {
            // The input is not text, and may never end, as with /dev/zero.
            lines.abandon();
        }
        return GameEntry.damaged(
                line.number(), "longer than the limit of " + Text.count(limitFor(line.text()), "character"));
    }

    /** A line of JSON from the daemon may hold a thousand games. */
    private static int limitFor(String text) {
        return text.startsWith("{") && !RecordFormat.isPlainRecord(text)
                ? TextLines.MAX_LENGTH
                : RecordFormat.MAX_LENGTH;
    }

    /** A cell list is one line, unless it is written down the page. */
    private List<String> linesOfList(String firstLine) throws IOException {
        List<String> list = new ArrayList<>(List.of(firstLine));
        if (looksAhead && isRowOfList(firstLine)) {
            list.addAll(lines.takeWhile(GameReader::isRowOfList, Rules.MAX_CELLS));
        }
        return list;
    }

    /** One cell alone, or a move number and two cells. */
    private static boolean isRowOfList(String line) {
        int cells = MoveList.countCells(line);
        return cells == 1 || (cells == 2 && Character.isDigit(line.charAt(0)));
    }

    private GameEntry game(LineReader.Line start, List<String> moveLines, @Nullable String caption, String resultBefore)
            throws IOException {
        resultsComeFirst = resultsComeFirst != null && resultsComeFirst;
        if (caption != null) {
            return new GameEntry(start.number(), defaults -> HistoryText.withCaption(caption, moves(moveLines)));
        }
        Matcher winner = WINNER.matcher(resultsComeFirst ? resultBefore : start.text() + " " + resultAfter());
        Optional<Mark> announced = winner.find() ? Optional.of(Mark.parse(winner.group(1))) : Optional.empty();
        return new GameEntry(start.number(), defaults -> play(moves(moveLines), announced, defaults));
    }

    private static List<Cell> moves(List<String> moveLines) {
        return moveLines.stream().flatMap(line -> MoveList.parse(line).stream()).toList();
    }

    /** If the moves give the game to the other side than the announced winner, then the other side started. */
    private static GameRecord play(List<Cell> moves, Optional<Mark> winner, DefaultRules defaults) {
        GameRecord game = HistoryText.withoutCaption(moves, defaults.rules(), defaults.first());
        boolean swapped = winner.isPresent()
                && game.result() == Outcome.wonBy(winner.get().other());
        return swapped
                ? HistoryText.withoutCaption(
                        moves, defaults.rules(), defaults.first().other())
                : game;
    }

    private String resultAfter() throws IOException {
        return !looksAhead || MoveList.isHistory(lines.peek()) ? "" : lines.peek();
    }

    private static boolean isResult(String text) {
        return WINNER.matcher(text).find() || DRAW.matcher(text).find();
    }

    @Override
    public void close() throws IOException {
        lines.close();
    }
}
