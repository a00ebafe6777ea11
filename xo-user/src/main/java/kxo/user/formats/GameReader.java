package kxo.user.formats;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.BiPredicate;
import java.util.function.ObjLongConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kxo.base.Failure;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.record.DefaultRules;
import kxo.record.HistoryText;
import kxo.record.MoveList;
import kxo.record.RecordFormat;
import org.jspecify.annotations.Nullable;

/**
 * Finds the games in a text, and tells their formats apart by content. The games may stand among other lines and colour
 * codes, as in a log or a copy of a terminal.
 */
final class GameReader implements GameSource {
    private static final Pattern JSON_START =
            Pattern.compile("^\\{|\\{\\s*\"(version|event|finished)\"\\s*:|\"moves\"\\s*:\\s*\\[");
    private static final Pattern JSON_ARRAY = Pattern.compile("\\[\\s*\\{");
    private static final Pattern XML = Pattern.compile("<\\?xml|<database");
    private static final Pattern WINNER =
            Pattern.compile("(?<!\\w)\"?([ox])\"?\\s+(?:won|wins?)!", Pattern.CASE_INSENSITIVE);
    private static final Pattern DRAW = Pattern.compile("\\bdraw!", Pattern.CASE_INSENSITIVE);

    private final TextLines lines;
    private final ObjLongConsumer<String> otherText;
    private final boolean looksAhead;

    /** Games that wait to be returned. One line of JSON can hold many. */
    private final Queue<GameEntry> found = new ArrayDeque<>();

    /**
     * Whether the winner is announced before the moves, as ttt does, or after them, as kxo's forks do. It is null until
     * the text has shown a result or a game.
     */
    private @Nullable Boolean resultsComeFirst;

    /** {@link GameSource#open} explains the arguments. */
    GameReader(InputStream in, ObjLongConsumer<String> otherText, boolean looksAhead) {
        lines = new TextLines(in);
        this.otherText = otherText;
        this.looksAhead = looksAhead;
    }

    @Override
    public @Nullable GameEntry next() throws IOException {
        if (!found.isEmpty()) {
            return found.remove();
        }
        String caption = null;
        String result = "";
        for (TextLines.Line line = lines.read(); line != null; line = lines.read()) {
            String text = line.text();
            if (RecordFormat.isPlainRecord(text) && text.length() <= RecordFormat.MAX_LENGTH) {
                return new GameEntry(line.number(), defaults -> RecordFormat.parse(text));
            }
            Matcher json = JSON_START.matcher(text);
            if (SgfReader.starts(text) || (text.equals("(") && lines.peek().startsWith(";"))) {
                return SgfReader.read(line, lines);
            } else if (line.number() == 1 && !otherFormat(text).isEmpty()) {
                String format = otherFormat(text);
                lines.abandon();
                return GameEntry.damaged(1, "this looks like " + format + ", which kxo doesn't read");
            } else if (line.tooLong() || text.length() > limitFor(text)) {
                return tooLong(line);
            } else if (text.startsWith("#")) {
                caption = HistoryText.isCaption(text) ? text : caption;
            } else if (startsJsonDocument(text)) {
                return jsonDocument(line);
            } else if (json.find()) {
                found.addAll(jsonGames(line.number(), text.substring(json.start())));
                if (!found.isEmpty()) {
                    return found.remove();
                }
            } else if (PsqFormat.starts(text)) {
                return PsqFormat.read(line, lines);
            } else if (PlayOkFormat.starts(text)) {
                return PlayOkFormat.read(line, lines);
            } else if (HistoryText.isCaption(text)) {
                caption = text;
            } else if (MoveList.isHistory(text)) {
                return game(line, joined(text, "", MoveText::continuesHistory), caption, result);
            } else if (MoveText.isList(text) || (text.equals("1.") && looksAhead && MoveText.isList(lines.peek()))) {
                return game(line, joined(text, "\n", MoveText::continuesList), caption, result);
            } else if (PsqFormat.isTimedMove(text)) {
                lines.skipWhile(PsqFormat::isTimedMove);
                return GameEntry.damaged(
                        line.number(), "psq moves that don't follow a header such as 'Piskvorky 15x15'");
            } else if (MoveText.looksLikeMoves(text)) {
                return GameEntry.damaged(
                        line.number(), Text.quote(text) + " looks like moves, but other text stands among them");
            } else if (isResult(text)) {
                resultsComeFirst = resultsComeFirst == null || resultsComeFirst;
                result = text;
            } else {
                otherText.accept(text, line.number());
            }
        }
        return null;
    }

    /** Whether a line can't be a player's name, because a game or a comment starts there. */
    static boolean startsGame(String line) {
        return line.startsWith("{")
                || line.startsWith("#")
                || line.equals("(")
                || SgfReader.starts(line)
                || PsqFormat.starts(line)
                || PlayOkFormat.starts(line)
                || MoveList.isHistory(line)
                || MoveText.of(line).cells() > 2;
    }

    /** The name of a format that people may try, judged by a file's first line; otherwise empty. */
    private String otherFormat(String text) throws IOException {
        if (XML.matcher(text).lookingAt()) {
            return "XML, such as a RIF database";
        }
        return looksAhead && text.matches("\\d\\d") && lines.peek().matches("\\d\\d") ? "Yixin's .sav" : "";
    }

    private boolean startsJsonDocument(String text) throws IOException {
        return text.equals("{")
                || JSON_ARRAY
                        .matcher(text.equals("[") ? text + lines.peek() : text)
                        .lookingAt();
    }

    /** Skips the lines of the document, whose cells would otherwise be taken for a list. */
    private GameEntry jsonDocument(TextLines.Line start) throws IOException {
        boolean isArray = start.text().startsWith("[");
        lines.skipWhile(line -> line.matches("[\"\\]}].*|\\{}?,?") || (isArray && line.startsWith("{")));
        return GameEntry.damaged(
                start.number(),
                (isArray ? "a JSON array" : "indented JSON")
                        + ", but each record needs a line of its own; convert it with jq -c "
                        + (isArray ? "'.[]'" : "."));
    }

    private static List<GameEntry> jsonGames(long line, String json) {

        try {
            return RecordFormat.gamesIn(json).stream()
                    .map(game -> new GameEntry(line, defaults -> game.verified()))
                    .toList();
        } catch (IllegalArgumentException e) {
            return List.of(GameEntry.damaged(line, Failure.reason(e)));
        }
    }

    private GameEntry tooLong(TextLines.Line line) {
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

    private MoveText joined(String text, String separator, BiPredicate<String, String> continues) throws IOException {
        return MoveText.of(looksAhead ? lines.join(text, separator, continues) : text);
    }

    private GameEntry game(TextLines.Line start, MoveText text, @Nullable String caption, String resultBefore)
            throws IOException {
        resultsComeFirst = resultsComeFirst != null && resultsComeFirst;
        if (caption != null) {
            return new GameEntry(start.number(), defaults -> HistoryText.withCaption(caption, text.parse()));
        }
        Matcher winner = WINNER.matcher(resultsComeFirst ? resultBefore : start.text() + " " + resultAfter());
        Optional<Mark> announced = winner.find() ? Optional.of(Mark.parse(winner.group(1))) : Optional.empty();
        return new GameEntry(start.number(), defaults -> {
            GameRecord game = play(text.parse(), announced, defaults);
            return ForeignGame.withResult(game, text.result(game.first()), MoveText.LOSS);
        });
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
