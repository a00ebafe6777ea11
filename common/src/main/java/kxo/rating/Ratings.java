package kxo.rating;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import kxo.base.Lists;

/**
 * The Elo ratings of one {@link Group}, fitted by maximum likelihood (the Bradley-Terry model). The starter's expected
 * score is the logistic function of its rating lead plus an advantage for moving first. A draw counts as half a win.
 *
 * <p>As a prior, each pair of players who have met gets one imaginary draw. The prior keeps the ratings finite when one
 * player has won every game.
 *
 * @param errors the half-width of each rating's 95% confidence interval
 * @param ranks for each player, 1 plus the number of ranked players who are stronger at 95% confidence
 */
record Ratings(List<Double> elo, List<Double> errors, List<Integer> ranks, double firstMoveAdvantage) {
    /** The games in which player {@code first} moved first against {@code second}, and scored {@code points}. */
    record Pairing(int first, int second, double games, double points, double distinct) {
        Pairing weighted(double weight) {
            return new Pairing(first, second, games * weight, points * weight, distinct);
        }

        Pairing withoutRepeats() {
            return weighted(distinct / Math.max(1, games));
        }
    }

    /**
     * The game results from which ratings are computed.
     *
     * @param pairings the results of each pair of players, in two entries: one for each player as the first to move
     * @param anchors for each player, whether the player is an anchor. The anchors' average rating is defined as 0
     */
    record Evidence(List<Pairing> pairings, List<Boolean> anchors) {}

    private static final double PRIOR_GAMES = 0.5;
    private static final int MAX_STEPS = 200;

    /** Fits the ratings by Newton's method. The unknowns are the ratings, followed by the first-move advantage. */
    static Ratings fit(Evidence evidence) {
        List<Pairing> played = evidence.pairings();
        List<Boolean> anchors = evidence.anchors();
        int players = anchors.size();
        // A repeated game adds no information. If half of all games are repeats, every game gets the weight 0.5.
        double weight = played.stream().mapToDouble(Pairing::distinct).sum()
                / Math.max(1, played.stream().mapToDouble(Pairing::games).sum());
        List<Pairing> weighted = Lists.mapped(played, pairing -> pairing.weighted(weight));

        double[] logits = new double[players + 1];
        double change = 1;
        for (int step = 0; step < MAX_STEPS && change > 1e-8; step++) {
            double[] gradient = new double[players + 1];
            double[] newtonStep = new Cholesky(negativeHessian(weighted, anchors, logits, gradient)).solve(gradient);
            change = Arrays.stream(newtonStep).map(Math::abs).max().orElse(0);
            for (int i = 0; i <= players; i++) {
                // A full Newton step can overshoot, so no value may change by more than 1 in one step.
                logits[i] += newtonStep[i] / Math.max(1, change);
            }
        }

        // Compute the error margins without repeated games, because a repeated game adds no information.
        List<Pairing> distinct = Lists.mapped(played, Pairing::withoutRepeats);
        double[] ignoredGradient = new double[players + 1];
        double[][] covariance = new Cholesky(negativeHessian(distinct, anchors, logits, ignoredGradient)).inverse();
        // The penalty in negativeHessian() makes each rating's variance too large by this amount.
        double anchorVariance = Math.pow(Collections.frequency(anchors, true), -2);
        List<Double> elo = new ArrayList<>();
        List<Double> errors = new ArrayList<>();
        List<Integer> ranks = new ArrayList<>();
        for (int i = 0; i < players; i++) {
            elo.add(Elo.PER_LOGIT * logits[i]);
            errors.add(Elo.PER_LOGIT * Elo.Z_95 * Math.sqrt(covariance[i][i] - anchorVariance));
            ranks.add(rank(i, anchors, logits, covariance));
        }
        return new Ratings(elo, errors, ranks, Elo.PER_LOGIT * logits[players]);
    }

    private static int rank(int player, List<Boolean> anchors, double[] logits, double[][] covariance) {
        int rank = 1;
        for (int other = 0; other < anchors.size(); other++) {
            // The errors of two ratings are correlated, so the variance of their difference includes their covariance.
            double shared = covariance[Math.max(player, other)][Math.min(player, other)];
            double variance = covariance[player][player] + covariance[other][other] - 2 * shared;
            if (anchors.get(other) && logits[other] - logits[player] > Elo.Z_95 * Math.sqrt(variance)) {
                rank++;
            }
        }
        return rank;
    }

    /** Rates two players so that the first is {@code lead} Elo points ahead, give or take {@code error}. */
    Ratings withLead(double lead, double error) {
        List<Integer> newRanks = List.of(-lead > error ? 2 : 1, lead > error ? 2 : 1);
        return new Ratings(List.of(lead / 2, -lead / 2), List.of(error / 2, error / 2), newRanks, firstMoveAdvantage);
    }

    /**
     * Returns the lower triangle of the negated Hessian (the matrix of second derivatives) of the log-likelihood. Also
     * adds the first derivatives to {@code gradient}.
     */
    private static double[][] negativeHessian(
            List<Pairing> pairings, List<Boolean> anchors, double[] logits, double[] gradient) {
        int players = anchors.size();
        double[][] hessian = new double[players + 1][];
        Arrays.setAll(hessian, row -> new double[row + 1]);
        // The Hessian must be invertible. By itself it is not, because adding the same number to all ratings changes no
        // prediction. So subtract a penalty from the log-likelihood, which keeps the sum S of the anchors' ratings
        // at 0. The penalty is S^2 / 2, and it adds 1 to each entry whose row and column are both anchors.
        for (int row = 0; row < players; row++) {
            for (int column = 0; column <= row; column++) {
                hessian[row][column] = anchors.get(row) && anchors.get(column) ? 1 : 0;
            }
        }
        int[] signs = {1, -1, 1};
        for (Pairing pairing : pairings) {
            double games = pairing.games() + PRIOR_GAMES;
            double expected = 1 / (1 + Math.exp(logits[pairing.second()] - logits[pairing.first()] - logits[players]));
            int[] terms = {pairing.first(), pairing.second(), players};
            for (int i = 0; i < terms.length; i++) {
                gradient[terms[i]] += signs[i] * (pairing.points() + PRIOR_GAMES / 2 - games * expected);
                for (int k = 0; k < terms.length; k++) {
                    if (terms[k] <= terms[i]) {
                        hessian[terms[i]][terms[k]] += signs[i] * signs[k] * games * expected * (1 - expected);
                    }
                }
            }
        }
        return hessian;
    }
}
