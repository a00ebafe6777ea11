package kxo.game;

import java.util.OptionalDouble;
import kxo.json.Decimals;
import kxo.json.Omissible;

/** One move's thinking time, and the score from 0 to 1 that its player expected. An unknown value is empty. */
public record MoveNote(
        @Omissible @Decimals(1) OptionalDouble ms,
        @Omissible @Decimals(3) OptionalDouble estimate) {
    public static final MoveNote NONE = new MoveNote(OptionalDouble.empty(), OptionalDouble.empty());

    public static MoveNote timed(double millis) {
        return new MoveNote(OptionalDouble.of(millis), OptionalDouble.empty());
    }
}
