package kxo.user.formats;

import java.util.function.Function;
import kxo.game.GameRecord;
import kxo.record.DefaultRules;

/**
 * A game that has been found in a file but not yet parsed, so that a large file can be counted quickly.
 *
 * @param unit what the file is counted in: "line", or "record" in a capture
 * @param number the line where the game starts, or its last record, from 1
 * @param renju whether the file says that the game was played by Renju's rules
 */
record GameEntry(String unit, long number, boolean renju, Function<DefaultRules, GameRecord> parser) {
    GameEntry(long line, boolean renju, Function<DefaultRules, GameRecord> parser) {
        this("line", line, renju, parser);
    }

    GameEntry(long line, Function<DefaultRules, GameRecord> parser) {
        this(line, false, parser);
    }

    static GameEntry damaged(long line, String cause) {
        return damaged("line", line, cause);
    }

    static GameEntry damaged(String unit, long number, String cause) {
        return new GameEntry(unit, number, false, defaults -> {
            throw new IllegalArgumentException(cause);
        });
    }

    /** Such as "line 7". */
    String place() {
        return unit + " " + number;
    }

    /** The game, or an {@link IllegalArgumentException} that gives the place and the cause. */
    GameRecord game(DefaultRules defaults) {
        try {
            return parser.apply(defaults);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(place() + ": " + e.getMessage(), e);
        }
    }
}
