package kxo.game;

import java.util.Optional;
import java.util.OptionalDouble;
import kxo.base.Internal;
import kxo.json.Decimals;
import kxo.json.Omissible;

/**
 * A move that a search considered. All values are from the view of the side that would play the move.
 *
 * @param value the result of the move, if the search proved it
 * @param estimate the score that the search expects after the move, from 0 for a loss to 1 for a win
 * @param visits the number of MCTS iterations that began with the move; 0 for other searches
 * @param bound whether the estimate is only an upper bound, as when alpha-beta stops searching a worse move early
 * @param plies the maximum number of plies until a proven win or loss, or 0 if it is unknown
 */
public record Candidate(
        Cell move,
        @Omissible Optional<Value> value,
        @Omissible @Decimals(3) OptionalDouble estimate,
        @Omissible long visits,
        @Omissible boolean bound,
        @Omissible int plies) {
    public static final int MAX_REPORTED = 16;

    public Candidate {
        value = value.filter(result -> result != Value.UNKNOWN);
    }

    public static Candidate estimated(Cell move, double estimate) {
        return new Candidate(move, Optional.empty(), OptionalDouble.of(estimate), 0, false, 0);
    }

    /** Returns a candidate whose score is known only to be at most {@code limit}. */
    public static Candidate atMost(Cell move, double limit) {
        return new Candidate(move, Optional.empty(), OptionalDouble.of(limit), 0, true, 0);
    }

    public static Candidate proven(Cell move, Value value, int plies) {
        OptionalDouble score = OptionalDouble.of(value.scoreOr(0.5));
        return new Candidate(move, Optional.of(value), score, 0, false, value == Value.DRAW ? 0 : plies);
    }

    public Candidate withVisits(long count) {
        return new Candidate(move, value, estimate, count, bound, plies);
    }

    @Internal
    public boolean isLost() {
        return value.equals(Optional.of(Value.LOSS));
    }
}
