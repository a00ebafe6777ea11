package kxo.protocol;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kxo.base.Failure;
import kxo.game.Rules;
import kxo.json.Json;
import kxo.json.JsonLines;

/** Converts events to and from JSON. The key {@code event} names the kind of event, and the event's own keys follow. */
public final class EventJson {
    /** The protocol's version. Raise it only when an event changes in a way that an older client would misread. */
    public static final int VERSION = 1;

    private static final Map<String, Class<? extends Event>> KINDS = Map.of(
            "snapshot", Event.Snapshot.class,
            "board", Event.Board.class,
            "result", Event.Result.class,
            "called_off", Event.CalledOff.class,
            "state", Event.State.class,
            "stats", Event.Stats.class,
            "load", Event.Load.class,
            "learning", Event.Learning.class,
            "end", Event.End.class);

    private static final Map<Class<?>, String> NAMES =
            KINDS.keySet().stream().collect(Collectors.toMap(KINDS::get, kind -> kind));

    private record Line(String event, @JsonUnwrapped Object keys) {}

    private record BareLine(String event) {}

    private EventJson() {}

    public static String write(Event event) {
        return Json.write(line(event));
    }

    static String write(String kind, Object keys) {
        return Json.write(new Line(kind, keys));
    }

    /** Encodes an event as one line of JSON. A snapshot can be very long, so it comes in several byte arrays. */
    public static Stream<byte[]> parts(Event event) {
        if (event instanceof Event.Snapshot all) {
            Event skeleton = new Event.Snapshot(
                    all.rules(), all.games(), all.state(), all.delay(), all.agents(), List.of(), all.guestGames());
            return JsonLines.splitLine(line(skeleton), List.of(Map.entry("previous", all.previous())));
        }
        return Stream.of(JsonLines.line(line(event)));
    }

    private static Record line(Event event) {
        if (event instanceof Event.Other other) {
            return new BareLine(other.kind());
        }
        String kind = Objects.requireNonNull(NAMES.get(event.getClass()));
        return new Line(kind, event instanceof Event.End end ? Response.History.of(end) : event);
    }

    /** Reads one event. Throws a {@link Failure} if the line is an error message or has another protocol version. */
    static Event read(Json.Tree line, Rules rules) {
        Response.Refusal.throwIfRefusal(line);
        String kind = line.get("event").as(String.class);
        int version = line.has("protocol") ? line.get("protocol").as(Integer.class) : VERSION;
        if (version != VERSION) {
            throw new Failure("the daemon speaks version " + version + " of the protocol, and this kxo knows version "
                    + VERSION + "; use the xo-user that came with the daemon");
        }
        Class<? extends Event> type = KINDS.get(kind);
        // Parsing a position needs the rules, which come from the stream's latest snapshot.
        Event event = type == null ? new Event.Other(kind) : line.as(type, rules);
        gamesIn(event).forEach(game -> game.record().verified());
        return event;
    }

    private static Stream<Event.Result> gamesIn(Event event) {
        if (event instanceof Event.Snapshot snapshot) {
            return snapshot.previous().stream();
        }
        if (event instanceof Event.End end) {
            return Stream.concat(end.finished().stream(), end.playing().stream());
        }
        return event instanceof Event.Result result ? Stream.of(result) : Stream.empty();
    }
}
