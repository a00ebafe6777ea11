package kxo.game;

import java.util.OptionalDouble;
import kxo.json.Decimals;
import kxo.json.Omissible;

/**
 * The thinking time and the estimate that a record stores for one move.
 *
 * @param ms the thinking time in milliseconds; empty if the move was not timed
 * @param estimate the score that the player expected, from 0 for a loss to 1 for a win; empty if none was reported
 */
public record MoveNote(
        @Omissible @Decimals(1) OptionalDouble ms,
        @Omissible @Decimals(3) OptionalDouble estimate) {
    public static final MoveNote NONE = new MoveNote(OptionalDouble.empty(), OptionalDouble.empty());

    public static MoveNote timed(double millis) {
        return new MoveNote(OptionalDouble.of(millis), OptionalDouble.empty());
    }
}
