package kxo.record;

import java.util.function.Function;
import kxo.game.GameRecord;

/**
 * One game of a file, not yet parsed.
 *
 * @param line where it is, from 1
 * @param parser takes what to assume where the file doesn't say
 */
public record GameEntry(long line, Function<DefaultRules, GameRecord> parser) {
    static GameEntry damaged(long line, String cause) {
        return new GameEntry(line, usual -> {
            throw new IllegalArgumentException(cause);
        });
    }

    /** The game, or an {@link IllegalArgumentException} that gives the line number and the cause. */
    public GameRecord game(DefaultRules usual) {
        try {
            return parser.apply(usual);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("line " + line + ": " + e.getMessage(), e);
        }
    }
}
