package kxo.json;

import java.util.List;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Rules;

/** Rules, players and games as JSON. */
public final class GameJson {
    private GameJson() {}

    public static JsonObject of(Rules rules) {
        return new JsonObject()
                .with("columns", rules.columns())
                .with("rows", rules.rows())
                .with("goal", rules.goal())
                .with("exact", rules.exact());
    }

    public static Rules rules(JsonObject json) {
        return new Rules(json.integer("columns"), json.integer("rows"), json.integer("goal"), json.flag("exact"));
    }

    public static JsonObject of(Players players) {
        return new JsonObject().with("O", players.o()).with("X", players.x());
    }

    public static Players players(JsonObject json) {
        return new Players(json.text("O"), json.text("X"));
    }

    public static List<Cell> cells(JsonObject json, String key) {
        return json.list(key, String.class).stream().map(Cell::parse).toList();
    }

    public static JsonObject of(GameRecord game) {
        return new JsonObject()
                .with("rules", of(game.rules()))
                .with("agents", of(game.players()))
                .with("seed", game.seed())
                .with("first", game.first())
                .with("moves", game.moves())
                .with("result", game.result().word())
                .with("reason", game.reason());
    }

    /** Reads a game, and checks that its moves are legal and fit its result. */
    public static GameRecord game(JsonObject json) {
        GameRecord game = new GameRecord(
                rules(json.object("rules")),
                players(json.object("agents")),
                json.number("seed"),
                Mark.parse(json.text("first")),
                cells(json, "moves"),
                Outcome.parse(json.text("result")),
                json.text("reason"));
        Outcome onBoard = game.lastPosition().outcome();
        if (onBoard != game.result() && (onBoard.isOver() || !game.forfeited())) {
            throw new IllegalArgumentException("the result is given as '"
                    + game.result().describe() + "', but the moves say '" + onBoard.describe() + "'");
        }
        return game;
    }
}
