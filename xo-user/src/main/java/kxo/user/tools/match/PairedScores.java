package kxo.user.tools.match;

import kxo.protocol.Standings;
import kxo.rating.Elo;

/**
 * Statistics of the first player's scores in a two-player match. Each sample is a pair of games that start from the
 * same opening with the sides swapped, so an opening that favours one side cancels out.
 */
final class PairedScores {
    /**
     * The variance includes two imaginary pairs, one won and one lost, so that it is never zero. Their leads are 0.5
     * and -0.5, and this constant is the sum of the squares.
     */
    private static final double PRIOR_SQUARES = 0.5;

    private long pairs;

    /** The sum of the first player's leads. A pair's lead is its score minus 0.5, so it lies between -0.5 and 0.5. */
    private double sum;

    private double squares;

    /** Adds the first player's mean score over one pair of games, from 0 to 1. */
    void add(double score) {
        pairs++;
        sum += score - 0.5;
        squares += (score - 0.5) * (score - 0.5);
    }

    long pairs() {
        return pairs;
    }

    double lead() {
        return sum;
    }

    /** Returns the estimated variance of one pair's score. */
    double variance() {
        return variance(pairs, sum, squares);
    }

    private static double variance(long pairs, double sum, double squares) {
        double mean = sum / (pairs + 2);
        return (squares + PRIOR_SQUARES) / (pairs + 2) - mean * mean;
    }

    /** Returns the first player's lead in Elo, and the half-width of its 95% confidence interval. */
    Standings.Difference difference(long distinct) {
        // A pair of games that repeats an earlier pair gives no new information, so the sample size excludes it.
        double mean = sum / pairs;
        double halfWidth =
                Elo.Z_95 * Math.sqrt(variance(distinct, mean * distinct, squares / pairs * distinct) / distinct);
        // Cap the score just below 100%, as if one game had been drawn, because 100% is an infinite Elo difference.
        double maxLead = 0.5 - 0.25 / (distinct + 0.5);
        double elo = inElo(mean, maxLead);
        double below = elo - inElo(mean - halfWidth, maxLead);
        double above = inElo(mean + halfWidth, maxLead) - elo;
        // maxLead may cut off one side of the confidence interval. In that case, report the width of the longer side.
        boolean clamped = Math.abs(mean) + halfWidth > maxLead;
        return new Standings.Difference(elo, clamped ? Math.max(below, above) : (below + above) / 2);
    }

    private static double inElo(double lead, double maxLead) {
        return Elo.lead(0.5 + Math.max(-maxLead, Math.min(maxLead, lead)));
    }
}
