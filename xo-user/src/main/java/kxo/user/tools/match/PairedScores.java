package kxo.user.tools.match;

import kxo.protocol.Standings;
import kxo.rating.Elo;

/**
 * The first player's scores in a match of two, counted in pairs of games. Both games of a pair start from the same
 * opening, with the sides swapped. An opening that favours one side therefore cancels out within its pair.
 */
final class PairedScores {
    /** Two imaginary pairs, one won and one lost, keep the first few results from looking certain. */
    private static final double IMAGINARY_SQUARES = 0.5;

    private long pairs;

    /** The sum of the first player's leads. The lead in a pair is the score minus one half. */
    private double sum;

    /** The sum of the squares of those leads. */
    private double squares;

    /** Adds the mean score in a pair, from 0 to 1. */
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

    /** The variance of one pair's score. */
    double variance() {
        return variance(pairs, sum, squares);
    }

    private static double variance(long pairs, double sum, double squares) {
        double mean = sum / (pairs + 2);
        return (squares + IMAGINARY_SQUARES) / (pairs + 2) - mean * mean;
    }

    /** The first player's lead in Elo, with its 95% error. Only the {@code distinct} pairs count as evidence. */
    Standings.Difference difference(long distinct) {
        double mean = sum / pairs;
        double reach = Elo.Z_95 * Math.sqrt(variance(distinct, mean * distinct, squares / pairs * distinct) / distinct);
        // A clean sweep would be infinite in Elo, so it counts as about half a game less.
        double maxLead = 0.5 - 0.25 / (distinct + 0.5);
        double elo = inElo(mean, maxLead);
        double below = elo - inElo(mean - reach, maxLead);
        double above = inElo(mean + reach, maxLead) - elo;
        // Near a sweep the far end of the interval is cut off, and says nothing.
        boolean cutOff = Math.abs(mean) + reach > maxLead;
        return new Standings.Difference(elo, cutOff ? Math.max(below, above) : (below + above) / 2);
    }

    private static double inElo(double lead, double maxLead) {
        return Elo.lead(0.5 + Math.max(-maxLead, Math.min(maxLead, lead)));
    }
}
