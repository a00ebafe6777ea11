package kxo.protocol;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import kxo.game.Mark;
import kxo.game.Notation;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Thought;
import kxo.game.Value;
import kxo.json.GameJson;
import kxo.json.JsonObject;

/** Events as JSON. Each kind's writer stands beside its reader. */
public final class EventJson {
    /** Raised only when an event changes in a way that an older reader would misread. */
    public static final int VERSION = 1;

    private EventJson() {}

    public static String write(Event event) {
        JsonObject json;
        if (event instanceof Event.Board board) {
            json = of(board);
        } else if (event instanceof Event.Result result) {
            json = kind("result").withAll(of(result));
        } else if (event instanceof Event.Snapshot snapshot) {
            json = of(snapshot);
        } else if (event instanceof Event.State state) {
            json = kind("state").with("state", state.state()).with("delay", state.delay());
        } else if (event instanceof Event.Stats stats) {
            json = kind("stats").with("agents", ofAgents(stats.agents()));
        } else if (event instanceof Event.End end) {
            json = kind("end").withAll(ofHistory(end));
        } else {
            json = kind(((Event.Other) event).kind());
        }
        return json.toString();
    }

    /** Reads an event of a stream whose snapshot gave these rules. */
    public static Event read(JsonObject json, Rules rules) {
        return switch (json.text("event")) {
            case "board" -> board(json, rules);
            case "result" -> result(json);
            case "snapshot" -> snapshot(json);
            case "state" -> new Event.State(Flags.parse(json.text("state")), json.integer("delay"));
            case "stats" -> new Event.Stats(agents(json));
            case "end" -> history(json);
            default -> new Event.Other(json.text("event"));
        };
    }

    private static JsonObject kind(String kind) {
        return new JsonObject().with("event", kind);
    }

    private static JsonObject of(Event.Snapshot snapshot) {
        return kind("snapshot")
                .with("protocol", VERSION)
                .with("rules", GameJson.of(snapshot.rules()))
                .with("games", snapshot.games())
                .with("state", snapshot.state())
                .with("delay", snapshot.delay())
                .with("agents", ofAgents(snapshot.agents()))
                .with("previous", ofResults(snapshot.previous()));
    }

    private static Event.Snapshot snapshot(JsonObject json) {
        return new Event.Snapshot(
                GameJson.rules(json.object("rules")),
                json.integer("games"),
                Flags.parse(json.text("state")),
                json.integer("delay"),
                agents(json),
                results(json, "previous"));
    }

    private static JsonObject of(Event.Board board) {
        JsonObject thoughts = new JsonObject();
        for (Mark side : Mark.values()) {
            Thought thought = board.thoughts().get(side);
            if (thought != null) {
                thoughts.with(side.name(), of(thought));
            }
        }
        Score score = board.score();
        return kind("board")
                .with("game", board.game())
                .with("round", board.round())
                .with("position", board.position())
                .with("moves", board.moves())
                .with("agents", GameJson.of(board.players()))
                .with("search", thoughts)
                .with(
                        "score",
                        new JsonObject()
                                .with("O", score.o())
                                .with("X", score.x())
                                .with("draws", score.draws())
                                .with("recent", score.recent()));
    }

    private static Event.Board board(JsonObject json, Rules rules) {
        Position position = Notation.position(
                json.text("position"), (columns, rows) -> new Rules(columns, rows, rules.goal(), rules.exact()));
        Map<Mark, Thought> thoughts = new EnumMap<>(Mark.class);
        for (Mark side : Mark.values()) {
            if (json.object("search").has(side.name())) {
                thoughts.put(side, thought(json.object("search").object(side.name())));
            }
        }
        JsonObject score = json.object("score");
        return new Event.Board(
                json.integer("game"),
                json.number("round"),
                position,
                GameJson.cells(json, "moves"),
                GameJson.players(json.object("agents")),
                Map.copyOf(thoughts),
                new Score(score.number("O"), score.number("X"), score.number("draws"), score.text("recent")));
    }

    private static JsonObject of(Thought thought) {
        JsonObject json = new JsonObject()
                .with("ms", thought.millis(), 3)
                .with("total_ms", thought.totalMillis(), 3)
                .with("nodes", thought.nodes())
                .with("value", thought.value());
        thought.estimate().ifPresent(estimate -> json.with("estimate", estimate, 3));
        return thought.note().isEmpty() ? json : json.with("note", thought.note());
    }

    private static Thought thought(JsonObject json) {
        return new Thought(
                json.decimal("ms"),
                json.number("nodes"),
                Value.parse(json.text("value")),
                json.has("estimate") ? OptionalDouble.of(json.decimal("estimate")) : OptionalDouble.empty(),
                json.decimal("total_ms"),
                json.text("note", ""));
    }

    private static JsonObject of(Event.Result result) {
        return new JsonObject()
                .with("game", result.game())
                .with("round", result.round())
                .withAll(GameJson.of(result.record()));
    }

    private static Event.Result result(JsonObject json) {
        return new Event.Result(json.integer("game"), json.number("round"), GameJson.game(json));
    }

    private static List<JsonObject> ofResults(List<Event.Result> results) {
        return results.stream().map(EventJson::of).toList();
    }

    private static List<Event.Result> results(JsonObject json, String key) {
        return json.list(key, JsonObject.class).stream().map(EventJson::result).toList();
    }

    /** The reply to {@code history}, which the {@code end} event carries too. */
    public static JsonObject ofHistory(Event.End history) {
        return new JsonObject()
                .with("finished", ofHistories(history.finished()))
                .with("playing", ofHistories(history.playing()));
    }

    private static List<JsonObject> ofHistories(List<Event.Result> results) {
        return results.stream()
                .map(result -> of(result)
                        .with("history", Notation.history(result.record().moves())))
                .toList();
    }

    public static Event.End history(JsonObject json) {
        return new Event.End(results(json, "finished"), results(json, "playing"));
    }

    public static List<JsonObject> ofAgents(List<AgentStats> agents) {
        return agents.stream()
                .map(stats -> new JsonObject()
                        .with("agent", stats.agent())
                        .with("wins", stats.wins())
                        .with("draws", stats.draws())
                        .with("losses", stats.losses())
                        .with(
                                "load",
                                stats.load().stream()
                                        .map(load -> JsonObject.rounded(load, 2))
                                        .toList()))
                .toList();
    }

    /** The {@code agents} of a snapshot, a {@code stats} event or the reply to {@code status}. */
    public static List<AgentStats> agents(JsonObject json) {
        return json.list("agents", JsonObject.class).stream()
                .map(stats -> new AgentStats(
                        stats.text("agent"),
                        stats.number("wins"),
                        stats.number("draws"),
                        stats.number("losses"),
                        stats.list("load", Number.class).stream()
                                .map(Number::doubleValue)
                                .toList()))
                .toList();
    }
}
