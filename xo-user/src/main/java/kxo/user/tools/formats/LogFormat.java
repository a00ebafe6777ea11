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

/** Histories and lists of cells. They may stand among other lines, as in a log or a copy of a terminal. */
final class LogFormat implements TextFormat {
    private static final Pattern XML = Pattern.compile("<\\?xml|<database");
    private static final Pattern TIMED_MOVE = Pattern.compile("-?\\d+\\s*,\\s*-?\\d+\\s*,\\s*(?:-?\\d+)?");
    private static final Pattern RESULT =
            Pattern.compile("(?<!\\w)\"?([ox])\"?\\s+(?:won|wins?)!|\\bdraw!", Pattern.CASE_INSENSITIVE);

    private final ObjLongConsumer<String> otherText;
    private final boolean looksAhead;

    /** The caption and the result that wait for the next moves; each is empty if there is none. */
    private String caption = "";

    private String result = "";

    /**
     * Whether the winner is announced before the moves, as ttt does, or after them, as kxo's forks do. It is null until
     * the text has shown a result or a game.
     */
    private @Nullable Boolean resultsComeFirst;

    /** {@link GameSource#open} explains the arguments. */
    LogFormat(ObjLongConsumer<String> otherText, boolean looksAhead) {
        this.otherText = otherText;
        this.looksAhead = looksAhead;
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
            lines.abandon();
            return damaged(line, "this looks like " + unknown + ", which kxo doesn't read");
        } else if (line.exceeds(RecordFormat.MAX_LENGTH)) {
            return List.of(lines.tooLong(line, RecordFormat.MAX_LENGTH));
        } else if (HistoryText.isCaption(text)) {
            caption = text;
            if (looksAhead && (lines.peek().isEmpty() || HistoryText.isCaption(lines.peek()))) {
                return damaged(line, "no moves follow this caption; was the text cut?");
            }
        } else if (text.startsWith("#")) {
            return List.of();
        } else if (MoveList.isHistory(text)) {
            return game(line, looksAhead ? lines.join(text, "", MoveText::continuesHistory) : text, lines);
        } else if (MoveText.isList(text) || (text.equals("1.") && looksAhead && MoveText.isList(lines.peek()))) {
            return game(line, looksAhead ? lines.join(text, "\n", MoveText::continuesList) : text, lines);
        } else if (TIMED_MOVE.matcher(text).matches()) {
            lines.skipWhile(TIMED_MOVE.asMatchPredicate());
            return damaged(line, "moves as x,y,ms that don't follow a header such as 'Piskvorky 15x15'");
        } else if (MoveText.looksLikeMoves(text)) {
            return damaged(line, Text.quote(text) + " looks like moves, but other text stands among them");
        } else if (RESULT.matcher(text).find()) {
            resultsComeFirst = resultsComeFirst == null || resultsComeFirst;
            result = text;
        } else {
            otherText.accept(text, line.number());
        }
        return List.of();
    }

    /** The name of a format that people may try, judged by a file's first line; otherwise empty. */
    private String unknownFormat(String text, TextLines lines) throws IOException {
        if (XML.matcher(text).lookingAt()) {
            return "XML, such as a RIF database";
        }
        return looksAhead && text.matches("\\d\\d") && lines.peek().matches("\\d\\d") ? "Yixin's .sav" : "";
    }

    private List<GameEntry> damaged(TextLines.Line line, String cause) {
        return emit(GameEntry.damaged(line.number(), cause));
    }

    /** A caption or a result belongs to one game only. */
    private List<GameEntry> emit(GameEntry entry) {
        caption = "";
        result = "";
        return List.of(entry);
    }

    private List<GameEntry> game(TextLines.Line start, String moves, TextLines lines) throws IOException {
        resultsComeFirst = resultsComeFirst != null && resultsComeFirst;
        String after = !looksAhead || MoveList.isHistory(lines.peek()) ? "" : lines.peek();
        Outcome announced = announced(resultsComeFirst ? result : start.text() + " " + after);
        String ownCaption = caption;
        MoveText text = MoveText.of(moves);
        return emit(new GameEntry(start.number(), (defaults, notes) -> {
            GameRecord game = ownCaption.isEmpty()
                    ? play(text.parse(), announced, defaults, notes)
                    : HistoryText.withCaption(ownCaption, text.parse());
            return ForeignGame.withResult(game, text.result(game.first()), MoveText.LOSS, notes);
        }));
    }

    private static Outcome announced(String text) {
        Matcher found = RESULT.matcher(text);
        if (!found.find()) {
            return Outcome.UNFINISHED;
        }
        return found.group(1) == null ? Outcome.DRAW : Outcome.wonBy(Mark.parse(found.group(1)));
    }

    /** If the moves give the game to the other side than the announced winner, then the other side started. */
    private static GameRecord play(List<Cell> moves, Outcome announced, DefaultRules defaults, Notes notes) {
        GameRecord game = HistoryText.withoutCaption(moves, defaults.rules(), defaults.first());
        if (!announced.isOver() || announced == game.result()) {
            return game;
        }
        if (announced.winner().isPresent() && game.result().winner().isPresent()) {
            return HistoryText.withoutCaption(
                    moves, defaults.rules(), defaults.first().other());
        }
        notes.doubt(ForeignGame.contradiction(announced, game) + "; see --size and --goal");
        return game;
    }
}
