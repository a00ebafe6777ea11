package kxo.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import kxo.base.Failure;
import kxo.base.LineReader;
import kxo.base.Lists;
import kxo.base.Text;
import kxo.game.Notation;
import kxo.game.Rules;
import kxo.json.Json;
import kxo.json.JsonLines;
import kxo.json.Omissible;

/** The daemon's reply to a {@link Command}. A reply is one line of JSON, except that {@code state} gets plain text. */
public interface Response {
    default String line() {
        return Json.write(this);
    }

    /** Returns the line and its newline as bytes. A reply that may be long is encoded in several chunks. */
    default Stream<byte[]> chunks() {
        return Stream.of((line() + "\n").getBytes(UTF_8));
    }

    /** The error reply to a command that the daemon refuses. */
    record Refusal(String error) implements Response {
        /** Returns the line unchanged, or throws a {@link Failure} if the line is an error reply. */
        public static String throwIfRefusal(String line) {
            // The reply to "state" is not JSON, and is never an error.
            if (line.startsWith("{")) {
                throwIfRefusal(Json.parse(line));
            }
            return line;
        }

        /** Returns the daemon's stream of binary records, or throws a {@link Failure} if an error came instead. */
        public static InputStream throwUnlessRecords(InputStream reply) throws IOException {
            PushbackInputStream in = new PushbackInputStream(reply);
            int first = in.read();
            if (first < 0) {
                return in;
            }
            in.unread(first);
            // An error reply is JSON, so it starts with '{'. No valid packed record starts with that byte.
            if (first == '{') {
                try (LineReader refusal = LineReader.ofUtf8(in, EventReader.MAX_LINE_LENGTH)) {
                    throwIfRefusal(Objects.requireNonNull(refusal.read()).text());
                }
            }
            return in;
        }

        static void throwIfRefusal(Json.Tree line) {
            if (line.has("error")) {
                throw new Failure(Text.escape(line.text("error")));
            }
        }
    }

    record State(Flags flags) implements Response {
        @Override
        public String line() {
            return flags.toString();
        }
    }

    record Delay(int delay) implements Response {}

    record Stepped(int stepped) implements Response {}

    /** The reply to {@code setup}. */
    record Settings(
            Rules rules,
            int games,
            int opening,
            long seed,
            List<String> playerO,
            List<String> playerX,
            @Omissible boolean drawn,
            @Omissible int book,
            long moveTimeout)
            implements Response {}

    /**
     * The reply to {@code standings}: one table for each set of rules, with the most recently played rules first.
     *
     * @param partial whether the daemon is still reading its record file
     * @param leftOut the games that were dropped, because there were too many players or sets of rules
     */
    record AllStandings(
            List<Standings> tables,
            boolean partial,
            @Omissible long leftOut) implements Response {
        @Override
        public Stream<byte[]> chunks() {
            return JsonLines.chunks(JsonLines.splitLine(
                    new AllStandings(List.of(), partial, leftOut), List.of(Map.entry("tables", tables))));
        }
    }

    record Help(List<String> commands) implements Response {}

    /** The reply to {@code history}. A client can parse this reply as an {@link Event.End}, which has the same keys. */
    record History(List<Game> finished, List<Game> playing) implements Response {
        record Game(@JsonUnwrapped Event.Result result, String history) {
            Game(Event.Result result) {
                this(result, Notation.history(result.record().moves()));
            }
        }

        @Override
        public Stream<byte[]> chunks() {
            return JsonLines.chunks(JsonLines.splitLine(
                    new History(List.of(), List.of()),
                    List.of(Map.entry("finished", finished), Map.entry("playing", playing))));
        }

        public static History of(Event.End games) {
            return new History(Lists.mapped(games.finished(), Game::new), Lists.mapped(games.playing(), Game::new));
        }
    }
}
