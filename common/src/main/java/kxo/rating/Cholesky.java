package kxo.rating;

/** The Cholesky decomposition A = L * transpose(L) of a symmetric, positive definite matrix. L is lower triangular. */
final class Cholesky {
    private final double[][] lower;

    /** Decomposes the matrix in place. Only the lower triangle is read, and it is overwritten with L. */
    Cholesky(double[][] matrix) {
        lower = matrix;
        for (int row = 0; row < lower.length; row++) {
            for (int column = 0; column <= row; column++) {
                double rest = lower[row][column] - dot(lower[row], lower[column], 0, column);
                lower[row][column] = column == row ? Math.sqrt(rest) : rest / lower[column][column];
            }
        }
    }

    /** Solves the equation A x = b, and returns x. */
    double[] solve(double[] b) {
        double[] x = forwardSubstitute(b.clone(), 0);
        for (int row = x.length - 1; row >= 0; row--) {
            x[row] /= lower[row][row];
            for (int column = 0; column < row; column++) {
                x[column] -= lower[row][column] * x[row];
            }
        }
        return x;
    }

    /** Returns the lower triangle of the inverse of A. The inverse is symmetric, so the upper triangle is omitted. */
    double[][] inverse() {
        int size = lower.length;
        // The inverse of A is built from dot products of the columns of the inverse of L.
        double[][] columns = new double[size][size];
        double[][] inverse = new double[size][];
        for (int row = 0; row < size; row++) {
            columns[row][row] = 1;
            forwardSubstitute(columns[row], row);
            inverse[row] = new double[row + 1];
            for (int column = 0; column <= row; column++) {
                inverse[row][column] = dot(columns[row], columns[column], row, size);
            }
        }
        return inverse;
    }

    /** Solves L y = x by forward substitution, and overwrites x with y. Entries before {@code start} must be zero. */
    private double[] forwardSubstitute(double[] x, int start) {
        for (int row = start; row < x.length; row++) {
            x[row] = (x[row] - dot(lower[row], x, start, row)) / lower[row][row];
        }
        return x;
    }

    private static double dot(double[] one, double[] another, int from, int to) {
        double sum = 0;
        for (int i = from; i < to; i++) {
            sum += one[i] * another[i];
        }
        return sum;
    }
}
