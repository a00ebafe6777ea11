package kxo.rating;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import kxo.protocol.Standings;

/**
 * Elo ratings, fitted by maximum likelihood. The player who starts expects a score that is the logistic function of its
 * lead in rating plus an advantage for moving first. A draw is half a win, and the ratings average zero.
 *
 * <p>Each two players who have met also get one imaginary draw, in which each starts half a game. That keeps the
 * ratings finite after a clean sweep.
 *
 * @param errors the half widths of the 95% intervals, from the curvature of the likelihood
 */
record Ratings(List<Double> elo, List<Double> errors, double firstMoveAdvantage) {
    /**
     * The games that one player started against another.
     *
     * @param points what the starter scored in them
     * @param distinct how many are left when repeats are taken out
     */
    record Evidence(double games, double points, double distinct) {
        Evidence weighted(double weight) {
            return new Evidence(games * weight, points * weight, distinct);
        }
    }

    private static final double IMAGINARY_GAMES = 0.5;

    /**
     * Players who have never met get a much smaller imaginary draw: this share, divided by the number of players. It
     * links separate groups loosely, so that the fit has one solution.
     */
    private static final double UNPLAYED_SHARE = 0.1;

    private static final int MAX_STEPS = 200;

    /**
     * Fits the ratings by Newton's method. The unknowns are each player's rating and then the first-move advantage.
     *
     * <p>A repeated game is no new evidence. So for the ratings, the games are scaled down to the number of distinct
     * games in the whole table. For the errors, they are scaled down in each pairing.
     *
     * @param played indexed by the player who started, and then by the opponent
     */
    static Ratings fit(Evidence[][] played) {
        int players = played.length;
        double weight = sum(played, Evidence::distinct) / Math.max(1, sum(played, Evidence::games));
        Evidence[][] table = map(played, games -> games.weighted(weight));
        double[] logits = new double[players + 1];
        double change = 1;
        for (int step = 0; step < MAX_STEPS && change > 1e-10; step++) {
            double[] slope = new double[players + 1];
            double[] move = Arrays.stream(invert(curvature(table, logits, slope)))
                    .mapToDouble(row -> dot(row, slope))
                    .toArray();
            change = Arrays.stream(move).map(Math::abs).max().orElse(0);
            for (int i = 0; i <= players; i++) {
                // Far from the maximum, a whole step can overshoot.
                logits[i] += move[i] / Math.max(1, change);
            }
        }
        Evidence[][] different = map(played, games -> games.weighted(games.distinct() / Math.max(1, games.games())));
        double[][] covariance = invert(curvature(different, logits, new double[players + 1]));
        List<Double> elo = new ArrayList<>();
        List<Double> errors = new ArrayList<>();
        for (int i = 0; i < players; i++) {
            elo.add(Elo.PER_LOGIT * logits[i]);
            // Pinning the average added a constant to the variance, which is taken off again.
            errors.add(Elo.PER_LOGIT * Elo.Z_95 * Math.sqrt(covariance[i][i] - 1.0 / players / players));
        }
        return new Ratings(elo, errors, Elo.PER_LOGIT * logits[players]);
    }

    /** These ratings for two players, with the first leading by a margin that was measured in pairs of games. */
    Ratings withLead(Standings.Difference lead) {
        double error = lead.error() / 2;
        return new Ratings(List.of(lead.elo() / 2, -lead.elo() / 2), List.of(error, error), firstMoveAdvantage);
    }

    private static double sum(Evidence[][] table, ToDoubleFunction<Evidence> part) {
        return Arrays.stream(table).flatMap(Arrays::stream).mapToDouble(part).sum();
    }

    private static Evidence[][] map(Evidence[][] table, UnaryOperator<Evidence> change) {
        return Arrays.stream(table)
                .map(row -> Arrays.stream(row).map(change).toArray(Evidence[]::new))
                .toArray(Evidence[][]::new);
    }

    /**
     * Returns the negated second derivatives of the log-likelihood, and adds the first derivatives to {@code slope}.
     */
    private static double[][] curvature(Evidence[][] table, double[] logits, double[] slope) {
        int players = table.length;
        double[][] curvature = new double[players + 1][players + 1];
        int[] signs = {1, -1, 1};
        for (int first = 0; first < players; first++) {
            for (int second = 0; second < players; second++) {
                // Only differences in rating matter, so the matrix is singular until the average is pinned.
                curvature[first][second] += 1;
                if (first == second) {
                    continue;
                }
                Evidence tally = table[first][second];
                boolean met = tally.games() + table[second][first].games() > 0;
                double imaginary = IMAGINARY_GAMES * (met ? 1 : UNPLAYED_SHARE / players);
                double games = tally.games() + imaginary;
                double expected = 1 / (1 + Math.exp(logits[second] - logits[first] - logits[players]));
                int[] terms = {first, second, players};
                for (int i = 0; i < terms.length; i++) {
                    slope[terms[i]] += signs[i] * (tally.points() + imaginary / 2 - games * expected);
                    for (int k = 0; k < terms.length; k++) {
                        curvature[terms[i]][terms[k]] += signs[i] * signs[k] * games * expected * (1 - expected);
                    }
                }
            }
        }
        return curvature;
    }

    private static double dot(double[] one, double[] another) {
        return IntStream.range(0, one.length)
                .mapToDouble(i -> one[i] * another[i])
                .sum();
    }

    /** Gauss-Jordan in place. The matrix is positive definite, so no pivot is zero. */
    private static double[][] invert(double[][] matrix) {
        for (int pivot = 0; pivot < matrix.length; pivot++) {
            double scale = 1 / matrix[pivot][pivot];
            matrix[pivot][pivot] = 1;
            for (int column = 0; column < matrix.length; column++) {
                matrix[pivot][column] *= scale;
            }
            for (int row = 0; row < matrix.length; row++) {
                if (row != pivot) {
                    double factor = matrix[row][pivot];
                    matrix[row][pivot] = 0;
                    for (int column = 0; column < matrix.length; column++) {
                        matrix[row][column] -= factor * matrix[pivot][column];
                    }
                }
            }
        }
        return matrix;
    }
}
