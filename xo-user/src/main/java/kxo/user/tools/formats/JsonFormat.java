package kxo.user.tools.formats;

import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kxo.base.Failure;
import kxo.record.RecordFormat;

/** Reads games from JSON lines: game records, and the daemon's events and replies. Text before the JSON is skipped. */
final class JsonFormat implements TextFormat {
    private static final Pattern OBJECT =
            Pattern.compile("^\\{|\\{\\s*\"(version|event|finished)\"\\s*:|\"moves\"\\s*:\\s*\\[");
    private static final Pattern ARRAY = Pattern.compile("\\[\\s*\\{");

    @Override
    public boolean starts(String line) {
        return line.startsWith("{")
                || line.equals("[")
                || ARRAY.matcher(line).lookingAt()
                || (!line.startsWith("#") && OBJECT.matcher(line).find());
    }

    @Override
    public List<GameEntry> read(TextLines lines) throws IOException {
        TextLines.Line line = lines.take();
        String text = line.text();
        // A daemon's reply may hold 1,000 games on one line, so it may be much longer than a single game record.
        int limit = RecordFormat.isPlainRecord(text) ? RecordFormat.MAX_LENGTH : TextLines.MAX_LENGTH;
        if (line.exceeds(limit)) {
            return List.of(lines.tooLong(line, limit));
        }
        if (RecordFormat.isPlainRecord(text)) {
            return List.of(new GameEntry(line.number(), (defaults, notes) -> RecordFormat.parse(text)));
        }
        if (text.equals("{")
                || ARRAY.matcher(text.equals("[") ? text + lines.peek() : text).lookingAt()) {
            return List.of(rejectMultiLineJson(line, lines));
        }
        Matcher json = OBJECT.matcher(text);
        return json.find() ? games(line.number(), text.substring(json.start())) : List.of();
    }

    /** Reports indented JSON or a JSON array as one damaged game. */
    private static GameEntry rejectMultiLineJson(TextLines.Line start, TextLines lines) throws IOException {
        boolean isArray = start.text().startsWith("[");
        // Skip the rest of the document, because LogFormat would mistake its cell names for a list of moves.
        lines.skipWhile(line -> line.matches("[\"\\]}].*|\\{}?,?") || (isArray && line.startsWith("{")));
        String remedy = ", but each record needs a line of its own; convert it with jq -c " + (isArray ? "'.[]'" : ".");
        return GameEntry.damaged(start.number(), (isArray ? "a JSON array" : "indented JSON") + remedy);
    }

    private static List<GameEntry> games(long line, String json) {
        try {
            return RecordFormat.gamesIn(json).stream()
                    .map(game -> new GameEntry(line, (defaults, notes) -> game.verified()))
                    .toList();
        } catch (IllegalArgumentException e) {
            return List.of(GameEntry.damaged(line, Failure.reason(e)));
        }
    }
}
