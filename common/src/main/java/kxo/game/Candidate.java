package kxo.game;

import java.util.Optional;
import java.util.OptionalDouble;
import kxo.base.Internal;
import kxo.json.Decimals;
import kxo.json.Omissible;

/**
 * A move that a search weighed. Its figures are for the side that would play it.
 *
 * @param value the result of the move, if the search proved it
 * @param estimate the score that the search expects after the move, from 0 for a loss to 1 for a win
 * @param visits how many of a tree search's iterations began with the move; 0 for other searches
 * @param bound whether the estimate is only an upper limit. Alpha-beta leaves a move as soon as it knows that much
 * @param plies the most moves, of both sides, that a proven win or loss takes; 0 if that is not known
 */
public record Candidate(
        Cell move,
        @Omissible Optional<Value> value,
        @Omissible @Decimals(3) OptionalDouble estimate,
        @Omissible long visits,
        @Omissible boolean bound,
        @Omissible int plies) {
    /** The most candidates that are reported for one move. */
    public static final int MAX_REPORTED = 16;

    public Candidate {
        value = value.filter(result -> result != Value.UNKNOWN);
    }

    public static Candidate estimated(Cell move, double estimate) {
        return new Candidate(move, Optional.empty(), OptionalDouble.of(estimate), 0, false, 0);
    }

    /** A move that scores no more than {@code limit}. */
    public static Candidate atMost(Cell move, double limit) {
        return new Candidate(move, Optional.empty(), OptionalDouble.of(limit), 0, true, 0);
    }

    /** A move that is proven to win, draw or lose. */
    public static Candidate proven(Cell move, Value value, int plies) {
        return new Candidate(
                move,
                Optional.of(value),
                OptionalDouble.of(value.scoreOr(0.5)),
                0,
                false,
                value == Value.DRAW ? 0 : plies);
    }

    public Candidate withVisits(long count) {
        return new Candidate(move, value, estimate, count, bound, plies);
    }

    @Internal
    public boolean isLost() {
        return value.equals(Optional.of(Value.LOSS));
    }
}
