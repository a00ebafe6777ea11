package kxo.user.formats;

import java.util.function.Function;
import kxo.game.GameRecord;
import kxo.record.DefaultRules;

/**
 * A game that has been found in a file but not yet parsed, so that a large file can be counted quickly.
 *
 * @param line the number of the line where the game starts, from 1
 * @param renju whether the file says that the game was played by Renju's rules
 */
record GameEntry(long line, boolean renju, Function<DefaultRules, GameRecord> parser) {
    GameEntry(long line, Function<DefaultRules, GameRecord> parser) {
        this(line, false, parser);
    }

    static GameEntry damaged(long line, String cause) {
        return new GameEntry(line, defaults -> {
            throw new IllegalArgumentException(cause);
        });
    }

    /** The game, or an {@link IllegalArgumentException} that gives the line number and the cause. */
    GameRecord game(DefaultRules defaults) {
        try {
            return parser.apply(defaults);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("line " + line + ": " + e.getMessage(), e);
        }
    }
}
