package kxo.user.tools.match;

import kxo.protocol.Standings;
import kxo.rating.Elo;

/**
 * Statistics of the first player's scores in a two-player match. Each sample is a pair of games that start from the
 * same opening with the sides swapped, so an opening that favours one side cancels out.
 */
final class PairedScores {
    /**
     * To keep the variance above zero, two imaginary pairs of games are counted, one won and one lost. Each pair adds
     * 0.5 * 0.5 to {@link #squares}, and this constant is the total.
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

    double variance() {
        return variance(pairs, sum, squares);
    }

    private static double variance(long pairs, double sum, double squares) {
        double mean = sum / (pairs + 2);
        return (squares + PRIOR_SQUARES) / (pairs + 2) - mean * mean;
    }

    /** Returns the Elo difference and its 95% error margin. {@code distinct} is the number of different game pairs. */
    Standings.Difference difference(long distinct) {
        double mean = sum / pairs;
        double halfWidth =
                Elo.Z_95 * Math.sqrt(variance(distinct, mean * distinct, squares / pairs * distinct) / distinct);
        // A score of 100% would be an infinite Elo difference, so cap the score as if one extra game had been drawn.
        double maxLead = 0.5 - 0.25 / (distinct + 0.5);
        double elo = inElo(mean, maxLead);
        double below = elo - inElo(mean - halfWidth, maxLead);
        double above = inElo(mean + halfWidth, maxLead) - elo;
        // Limiting the lead to maxLead can make the confidence interval asymmetric. Then report its longer side.
        boolean clamped = Math.abs(mean) + halfWidth > maxLead;
        return new Standings.Difference(elo, clamped ? Math.max(below, above) : (below + above) / 2);
    }

    private static double inElo(double lead, double maxLead) {
        return Elo.lead(0.5 + Math.max(-maxLead, Math.min(maxLead, lead)));
    }
}
