package kxo.user.tools.match;

import kxo.base.Text;
import kxo.rating.Elo;

/**
 * Decides when a two-player match can stop, using the sequential probability ratio test (SPRT) on the scores of game
 * pairs, with a normal approximation.
 *
 * <p>Two tests run at once. Both have the null hypothesis "the agents are equal". One alternative is "the first agent
 * is stronger by the margin", and the other is "the second agent is stronger by the margin".
 */
public final class Sprt {
    public enum Verdict {
        UNDECIDED,
        FIRST_STRONGER,
        SECOND_STRONGER,
        EQUAL
    }

    /** Wald's bound log((1 - beta) / alpha), for 2.5% false positives (alpha) and 5% false negatives (beta). */
    private static final double UPPER_BOUND = Math.log(0.95 / 0.025);

    private static final double LOWER_BOUND = Math.log(0.05 / 0.975);

    /** The smallest difference to detect, as an expected score minus 0.5. For example, 50 Elo is about 0.07. */
    private final double margin;

    private final PairedScores scores = new PairedScores();

    Sprt(double marginElo) {
        margin = Elo.expectedScore(marginElo) - 0.5;
    }

    /** Adds the first player's mean score in a pair of games, from 0 to 1. */
    void add(double score) {
        scores.add(score);
    }

    /** Returns the log-likelihood ratio (LLR) for the hypothesis that the leading agent is stronger. */
    double llr() {
        return margin * (Math.abs(scores.lead()) - scores.pairs() * margin / 2) / scores.variance();
    }

    /** Returns the log-likelihood ratio and the bounds at which the match stops, as in "LLR 1.20 (-2.97, 3.64)". */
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
