package kxo.user.tools.formats;

import java.util.function.BiFunction;
import kxo.game.GameRecord;
import kxo.record.DefaultRules;

/**
 * A game that has been found in a file but not yet parsed, so that a large file can be counted quickly.
 *
 * @param unit what the file is counted in: "line", or "record" in a capture
 * @param number the line where the game starts, or its last record, from 1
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

    /** Such as "line 7". */
    String location() {
        return unit + " " + number;
    }

    /** The game, or an {@link IllegalArgumentException} that gives the place and the cause. */
    GameRecord game(DefaultRules defaults, Notes notes) {
        try {
            return parser.apply(defaults, notes);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(location() + ": " + e.getMessage(), e);
        }
    }
}
