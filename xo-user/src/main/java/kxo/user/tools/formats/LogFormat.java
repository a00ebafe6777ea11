package kxo.user.tools.formats;

import java.io.IOException;
import java.util.List;
import java.util.function.ObjLongConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
 * Reads histories ("Moves: B2 -> C2") and lists of cells ("h8 i9 j8"). Other lines may appear between the games, as in
 * a log or in text copied from a terminal. {@link TextSource} uses this format when no other format matches.
 */
final class LogFormat implements TextFormat {
    private static final Pattern XML = Pattern.compile("<\\?xml|<database");
    private static final Pattern TIMED_MOVE = Pattern.compile("-?\\d+\\s*,\\s*-?\\d+\\s*,\\s*(?:-?\\d+)?");
    private static final Pattern RESULT =
            Pattern.compile("(?<!\\w)\"?([ox])\"?\\s+(?:won|wins?)!|\\bdraw!", Pattern.CASE_INSENSITIVE);

    private final ObjLongConsumer<String> otherText;
    private final boolean readAhead;

    /** The comment line that gives the players and rules of the next game, or empty if none has been read. */
    private String pendingCaption = "";

    /** The last line that announced a result, such as "O won!", or empty if none has been read since the last game. */
    private String pendingResult = "";

    /**
     * True if the text prints a line such as "O won!" before each game's moves, and false if it prints that line after
     * the moves. Null until the first result or game has been read.
     */
    private @Nullable Boolean resultsComeFirst;

    LogFormat(ObjLongConsumer<String> otherText, boolean readAhead) {
        this.otherText = otherText;
        this.readAhead = readAhead;
    }

    @Override
    public boolean starts(String line) {
        return true;
    }

    @Override
    public List<GameEntry> read(TextLines lines) throws IOException {
        TextLines.Line line = lines.take();
        String text = line.text();
        String unknown = line.number() == 1 ? unknownFormat(text, lines) : "";
        if (!unknown.isEmpty()) {
            lines.skipRest();
            return damaged(line, "this looks like " + unknown + ", which kxo doesn't read");
        } else if (line.exceeds(RecordFormat.MAX_LENGTH)) {
            return List.of(lines.tooLong(line, RecordFormat.MAX_LENGTH));
        } else if (HistoryText.isCaption(text)) {
            pendingCaption = text;
            if (readAhead && (lines.peek().isEmpty() || HistoryText.isCaption(lines.peek()))) {
                return damaged(line, "no moves follow this caption; was the text cut?");
            }
        } else if (text.startsWith("#")) {
            return List.of();
        } else if (MoveList.isHistory(text)) {
            return game(line, readAhead ? lines.join(text, "", MoveText::continuesHistory) : text, lines);
        } else if (MoveText.isList(text) || (text.equals("1.") && readAhead && MoveText.isList(lines.peek()))) {
            return game(line, readAhead ? lines.join(text, "\n", MoveText::continuesList) : text, lines);
        } else if (TIMED_MOVE.matcher(text).matches()) {
            lines.skipWhile(TIMED_MOVE.asMatchPredicate());
            return damaged(line, "moves as x,y,ms that don't follow a header such as 'Piskvorky 15x15'");
        } else if (MoveText.looksLikeMoves(text)) {
            return damaged(line, Text.quote(text) + " looks like moves, but has other text between them");
        } else if (RESULT.matcher(text).find()) {
            resultsComeFirst = resultsComeFirst == null || resultsComeFirst;
            pendingResult = text;
        } else {
            otherText.accept(text, line.number());
        }
        return List.of();
    }

    /** Recognizes some well-known unsupported formats by the file's first line. Returns the format's name, or "". */
    private String unknownFormat(String text, TextLines lines) throws IOException {
        if (XML.matcher(text).lookingAt()) {
            return "XML, such as a RIF database";
        }
        return readAhead && text.matches("\\d\\d") && lines.peek().matches("\\d\\d") ? "Yixin's .sav" : "";
    }

    private List<GameEntry> damaged(TextLines.Line line, String cause) {
        return finishGame(GameEntry.damaged(line.number(), cause));
    }

    private List<GameEntry> finishGame(GameEntry entry) {
        pendingCaption = "";
        pendingResult = "";
        return List.of(entry);
    }

    private List<GameEntry> game(TextLines.Line start, String moves, TextLines lines) throws IOException {
        resultsComeFirst = resultsComeFirst != null && resultsComeFirst;
        String after = !readAhead || MoveList.isHistory(lines.peek()) ? "" : lines.peek();
        Outcome announced = announced(resultsComeFirst ? pendingResult : start.text() + " " + after);
        String caption = pendingCaption;
        MoveText text = MoveText.of(moves);
        return finishGame(new GameEntry(start.number(), (defaults, notes) -> {
            GameRecord game = caption.isEmpty()
                    ? play(text.parse(), announced, defaults, notes)
                    : HistoryText.withCaption(caption, text.parse());
            return ForeignGame.withStatedResult(game, text.result(game.first()), MoveText.LOSS, notes);
        }));
    }

    private static Outcome announced(String text) {
        Matcher found = RESULT.matcher(text);
        if (!found.find()) {
            return Outcome.UNFINISHED;
        }
        return found.group(1) == null ? Outcome.DRAW : Outcome.wonBy(Mark.parse(found.group(1)));
    }

    /** Replays the moves. If the winner is not the {@code announced} winner, assumes that the other side started. */
    private static GameRecord play(List<Cell> moves, Outcome announced, DefaultRules defaults, Notes notes) {
        GameRecord game = HistoryText.withoutCaption(moves, defaults.rules(), defaults.first());
        if (!announced.isOver() || announced == game.result()) {
            return game;
        }
        if (announced.winner().isPresent() && game.result().winner().isPresent()) {
            return HistoryText.withoutCaption(
                    moves, defaults.rules(), defaults.first().other());
        }
        notes.add(ForeignGame.contradiction(announced, game) + "; see --size and --goal");
        return game;
    }
}
