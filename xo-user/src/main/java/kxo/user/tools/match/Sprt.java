package kxo.user.tools.match;

import kxo.base.Text;
import kxo.rating.Elo;

/**
 * Decides when a match of two agents can stop, by the sequential probability ratio test (SPRT). Two tests run on the
 * scores of game pairs, in the normal approximation. One weighs "the agents are equal" against "the first is stronger
 * by the margin", and the other against "the second is stronger by the margin".
 */
public final class Sprt {
    public enum Verdict {
        UNDECIDED,
        FIRST_STRONGER,
        SECOND_STRONGER,
        EQUAL
    }

    /** Each test wrongly finds a difference 2.5% of the time, and misses one of the margin 5% of the time. */
    private static final double UPPER_BOUND = Math.log(0.95 / 0.025);

    private static final double LOWER_BOUND = Math.log(0.05 / 0.975);

    private final double margin;
    private final PairedScores scores = new PairedScores();

    Sprt(double marginElo) {
        margin = Elo.expectedScore(marginElo) - 0.5;
    }

    /** Adds the first player's mean score in a pair of games, from 0 to 1. */
    void add(double score) {
        scores.add(score);
    }

    /** The log-likelihood ratio of the test that is nearer to finding a difference. */
    double llr() {
        return margin * (Math.abs(scores.lead()) - scores.pairs() * margin / 2) / scores.variance();
    }

    /** Such as "LLR 1.20 (-2.97, 3.64)": the ratio, and the bounds at which the match ends. */
    public String progress() {
        return "LLR " + Text.decimal(llr(), 2) + " (" + Text.decimal(LOWER_BOUND, 2) + ", "
                + Text.decimal(UPPER_BOUND, 2) + ")";
    }

    Verdict verdict() {
        if (llr() >= UPPER_BOUND) {
            return scores.lead() > 0 ? Verdict.FIRST_STRONGER : Verdict.SECOND_STRONGER;
        }
        return llr() <= LOWER_BOUND ? Verdict.EQUAL : Verdict.UNDECIDED;
    }
}
