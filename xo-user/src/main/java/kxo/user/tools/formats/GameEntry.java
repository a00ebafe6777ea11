package kxo.user.tools.formats;

import java.util.function.BiFunction;
import kxo.game.GameRecord;
import kxo.record.DefaultRules;

/**
 * A game that has been found in a file but not yet parsed, so that a large file can be counted quickly.
 *
 * @param unit what {@code number} counts: "line" in a text file, or "record" in a binary capture
 * @param number the number of the game's first line, or of the game's last binary record, counted from 1
 */
record GameEntry(String unit, long number, BiFunction<DefaultRules, Notes, GameRecord> parser) {
    GameEntry(long line, BiFunction<DefaultRules, Notes, GameRecord> parser) {
        this("line", line, parser);
    }

    static GameEntry damaged(long line, String cause) {
        return damaged("line", line, cause);
    }

    static GameEntry damaged(String unit, long number, String cause) {
        return new GameEntry(unit, number, (defaults, notes) -> {
            throw new IllegalArgumentException(cause);
        });
    }

    String location() {
        return unit + " " + number;
    }

    /** Parses the game. A damaged game throws an {@link IllegalArgumentException} with the location and the cause. */
    GameRecord game(DefaultRules defaults, Notes notes) {
        try {
            return parser.apply(defaults, notes);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(location() + ": " + e.getMessage(), e);
        }
    }
}
