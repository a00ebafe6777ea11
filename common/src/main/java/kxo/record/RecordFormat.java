package kxo.record;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kxo.game.GameRecord;
import kxo.json.Json;
import kxo.json.Omissible;

/** A record: one game as one line of JSON, which starts with the version of the format. */
public final class RecordFormat {
    /** The limit on a line. The longest record, on 26x26 with notes and a review, takes two thirds of it. */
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

    /** A record with a review of its moves, which readers ignore. */
    public static String line(GameRecord game, List<?> review) {
        return Json.write(new ReviewedLine(VERSION, game, review));
    }

    /**
     * Whether a line starts as {@link #line} writes it. Such a line is one game, and can be counted without parsing.
     */
    public static boolean isPlainRecord(String line) {
        return line.startsWith(PLAIN_START);
    }

    /** Reads a record, or a {@code result} event, which has the same keys. The moves must fit the result. */
    public static GameRecord parse(String line) {
        return (isPlainRecord(line) ? Json.read(line, GameRecord.class) : game(Json.parse(line))).verified();
    }

    /**
     * The games in any line of JSON that kxo prints, not yet verified. A record or a {@code result} event holds one
     * game, another event holds none, and the reply to {@code history} holds any number.
     */
    public static List<GameRecord> gamesIn(String line) {
        Json.Tree json = Json.parse(line);
        if (json.has("event")) {
            return isResultEvent(json) ? List.of(game(json)) : List.of();
        }
        if (json.has("finished")) {
            HistoryReply reply = json.as(HistoryReply.class);
            return Stream.concat(reply.finished().stream(), reply.playing().stream())
                    .toList();
        }
        return List.of(game(json));
    }

    private static boolean isResultEvent(Json.Tree json) {
        return "result".equals(json.text("event"));
    }

    private static GameRecord game(Json.Tree json) {
        Optional<Long> version = json.as(Version.class).version();
        if (version.isEmpty() && !isResultEvent(json)) {
            throw new IllegalArgumentException("\"version\" is missing, so this JSON is no record");
        }
        if (version.isPresent() && version.get() != VERSION) {
            throw new IllegalArgumentException("the record has format version " + version.get()
                    + ", and this kxo reads version " + VERSION + "; use a newer kxo");
        }
        return json.as(GameRecord.class);
    }
}
