package kxo.record;

import kxo.game.GameRecord;
import kxo.json.GameJson;
import kxo.json.JsonObject;

/** One game as one line of JSON, with the version of the format. */
public final class RecordFormat {
    public static final int VERSION = 1;

    private RecordFormat() {}

    public static String line(GameRecord game) {
        return new JsonObject()
                .with("version", VERSION)
                .withAll(GameJson.of(game))
                .toString();
    }

    public static GameRecord parse(String line) {
        JsonObject json = JsonObject.parse(line);
        if (json.number("version") != VERSION) {
            throw new IllegalArgumentException("the record has format version " + json.number("version")
                    + ", and this kxo reads version " + VERSION + "; use a newer kxo");
        }
        return GameJson.game(json);
    }
}
