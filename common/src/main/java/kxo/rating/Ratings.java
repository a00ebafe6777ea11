package kxo.rating;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import kxo.base.Lists;

/**
 * Elo ratings of one {@link Group}, fitted by maximum likelihood. The player who starts expects a score that is the
 * logistic function of its lead in rating plus an advantage for moving first. A draw is half a win.
 *
 * <p>Each two players who have met also get one imaginary draw, in which each starts half a game. That keeps the
 * ratings finite after a clean sweep.
 *
 * @param errors the half widths of the 95% intervals, from the curvature of the likelihood
 * @param ranks for each player, 1 plus the number of anchors who are stronger at 95% confidence
 */
record Ratings(List<Double> elo, List<Double> errors, List<Integer> ranks, double firstMoveAdvantage) {
    /**
     * The games that one player started against another.
     *
     * @param points what the starter scored in them
     * @param distinct how many are left when repeats are taken out
     */
    record Pairing(int first, int second, double games, double points, double distinct) {
        Pairing weighted(double weight) {
            return new Pairing(first, second, games * weight, points * weight, distinct);
        }

        Pairing withoutRepeats() {
            return weighted(distinct / Math.max(1, games));
        }
    }

    /**
     * @param pairings both orders of play for each two players who have met
     * @param anchors for each player, whether it is among those whose ratings average zero
     */
    record Evidence(List<Pairing> pairings, List<Boolean> anchors) {}

    private static final double IMAGINARY_GAMES = 0.5;
    private static final int MAX_STEPS = 200;

    /**
     * Fits the ratings by Newton's method. The unknowns are each player's rating and then the first-move advantage.
     *
     * <p>A repeated game is no new evidence. So for the ratings, the games are scaled down to the number of distinct
     * games in the whole group. For the errors, they are scaled down in each pairing.
     */
    static Ratings fit(Evidence evidence) {
        List<Pairing> played = evidence.pairings();
        List<Boolean> anchors = evidence.anchors();
        int players = anchors.size();
        double weight = played.stream().mapToDouble(Pairing::distinct).sum()
                / Math.max(1, played.stream().mapToDouble(Pairing::games).sum());
        List<Pairing> weighted = Lists.mapped(played, pairing -> pairing.weighted(weight));

        double[] logits = new double[players + 1];
        double change = 1;
        for (int step = 0; step < MAX_STEPS && change > 1e-8; step++) {
            double[] slope = new double[players + 1];
            double[] move = new Cholesky(curvature(weighted, anchors, logits, slope)).solve(slope);
            change = Arrays.stream(move).map(Math::abs).max().orElse(0);
            for (int i = 0; i <= players; i++) {
                // Far from the maximum, a whole step can overshoot.
                logits[i] += move[i] / Math.max(1, change);
            }
        }

        double[][] covariance = new Cholesky(curvature(
                        Lists.mapped(played, Pairing::withoutRepeats), anchors, logits, new double[players + 1]))
                .inverse();
        // Pinning the average added this constant to every variance.
        double pinned = Math.pow(Collections.frequency(anchors, true), -2);
        List<Double> elo = new ArrayList<>();
        List<Double> errors = new ArrayList<>();
        List<Integer> ranks = new ArrayList<>();
        for (int i = 0; i < players; i++) {
            elo.add(Elo.PER_LOGIT * logits[i]);
            errors.add(Elo.PER_LOGIT * Elo.Z_95 * Math.sqrt(covariance[i][i] - pinned));
            ranks.add(rank(i, anchors, logits, covariance));
        }
        return new Ratings(elo, errors, ranks, Elo.PER_LOGIT * logits[players]);
    }

    /** Two ratings that rest on the same games err together, so the error of their difference needs their covariance. */
    private static int rank(int player, List<Boolean> anchors, double[] logits, double[][] covariance) {
        int rank = 1;
        for (int other = 0; other < anchors.size(); other++) {
            double shared = covariance[Math.max(player, other)][Math.min(player, other)];
            double variance = covariance[player][player] + covariance[other][other] - 2 * shared;
            if (anchors.get(other) && logits[other] - logits[player] > Elo.Z_95 * Math.sqrt(variance)) {
                rank++;
            }
        }
        return rank;
    }

    /** These ratings for two players, with the first leading by a margin that was measured in pairs of games. */
    Ratings withLead(double lead, double error) {
        return new Ratings(
                List.of(lead / 2, -lead / 2),
                List.of(error / 2, error / 2),
                List.of(-lead > error ? 2 : 1, lead > error ? 2 : 1),
                firstMoveAdvantage);
    }

    /**
     * Returns the negated second derivatives of the log-likelihood, and adds the first derivatives to {@code slope}. The
     * matrix is symmetric, so only its lower triangle is made.
     */
    private static double[][] curvature(
            List<Pairing> pairings, List<Boolean> anchors, double[] logits, double[] slope) {
        int players = anchors.size();
        double[][] curvature = new double[players + 1][];
        Arrays.setAll(curvature, row -> new double[row + 1]);
        // Only differences in rating matter, so the matrix is singular until the anchors' average is pinned.
        for (int row = 0; row < players; row++) {
            for (int column = 0; column <= row; column++) {
                curvature[row][column] = anchors.get(row) && anchors.get(column) ? 1 : 0;
            }
        }
        int[] signs = {1, -1, 1};
        for (Pairing pairing : pairings) {
            double games = pairing.games() + IMAGINARY_GAMES;
            double expected = 1 / (1 + Math.exp(logits[pairing.second()] - logits[pairing.first()] - logits[players]));
            int[] terms = {pairing.first(), pairing.second(), players};
            for (int i = 0; i < terms.length; i++) {
                slope[terms[i]] += signs[i] * (pairing.points() + IMAGINARY_GAMES / 2 - games * expected);
                for (int k = 0; k < terms.length; k++) {
                    if (terms[k] <= terms[i]) {
                        curvature[terms[i]][terms[k]] += signs[i] * signs[k] * games * expected * (1 - expected);
                    }
                }
            }
        }
        return curvature;
    }
}
