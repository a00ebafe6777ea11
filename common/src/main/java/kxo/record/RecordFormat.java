package kxo.record;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Optional;
import kxo.base.Lists;
import kxo.game.GameRecord;
import kxo.json.Json;
import kxo.json.Omissible;

/** Reads and writes records. A record is one game as one line of JSON, whose first key is the format's version. */
public final class RecordFormat {
    /** The maximum length of a line. The longest record, a reviewed game on 26x26, needs about two thirds of it. */
    public static final int MAX_LENGTH = 1 << 17;

    private static final int VERSION = 1;
    private static final String PLAIN_START = "{\"version\":" + VERSION + ",";

    private record Line(long version, @JsonUnwrapped GameRecord game) {}

    private record ReviewedLine(long version, @JsonUnwrapped GameRecord game, List<?> review) {}

    private record Version(@Omissible Optional<Long> version) {}

    private record HistoryReply(List<GameRecord> finished, List<GameRecord> playing) {}

    private RecordFormat() {}

    public static String line(GameRecord game) {
        return Json.write(new Line(VERSION, game));
    }

    /** Formats a game as JSON, with an analysis of its moves under the key {@code review}, which parsing ignores. */
    public static String line(GameRecord game, List<?> review) {
        return Json.write(new ReviewedLine(VERSION, game, review));
    }

    /** Returns whether the line starts like a single game's record, as opposed to an event or a daemon's reply. */
    public static boolean isPlainRecord(String line) {
        return line.startsWith(PLAIN_START);
    }

    /** Parses a record or a {@code result} event, which has the same keys, and checks the moves against the result. */
    public static GameRecord parse(String line) {
        return (isPlainRecord(line) ? Json.read(line, GameRecord.class) : game(Json.parse(line))).verified();
    }

    /** Returns the games, if any, in a record, an event or a reply to {@code history}, without checking their moves. */
    public static List<GameRecord> gamesIn(String line) {
        Json.Tree json = Json.parse(line);
        if (json.has("event")) {
            return isResultEvent(json) ? List.of(game(json)) : List.of();
        }
        if (json.has("finished")) {
            HistoryReply reply = json.as(HistoryReply.class);
            return Lists.concat(reply.finished(), reply.playing());
        }
        return List.of(game(json));
    }

    private static boolean isResultEvent(Json.Tree json) {
        return "result".equals(json.text("event"));
    }

    private static GameRecord game(Json.Tree json) {
        Optional<Long> version = json.as(Version.class).version();
        if (version.isEmpty() && !isResultEvent(json)) {
            throw new IllegalArgumentException("\"version\" is missing, so this JSON is not a game record");
        }
        if (version.isPresent() && version.get() != VERSION) {
            throw new IllegalArgumentException("the record has format version " + version.get()
                    + ", and this kxo reads version " + VERSION + "; use a newer kxo");
        }
        return json.as(GameRecord.class);
    }
}
