package kxo.rating;

/** A symmetric, positive definite matrix, factored as a lower triangle times its transpose. */
final class Cholesky {
    private final double[][] lower;

    /** Takes the lower triangle of the matrix, and overwrites it with the factor. */
    Cholesky(double[][] matrix) {
        lower = matrix;
        for (int row = 0; row < lower.length; row++) {
            for (int column = 0; column <= row; column++) {
                double rest = lower[row][column] - dot(lower[row], lower[column], 0, column);
                lower[row][column] = column == row ? Math.sqrt(rest) : rest / lower[column][column];
            }
        }
    }

    /** The vector that the matrix turns into {@code wanted}. */
    double[] solve(double[] wanted) {
        double[] x = forward(wanted.clone(), 0);
        for (int row = x.length - 1; row >= 0; row--) {
            x[row] /= lower[row][row];
            for (int column = 0; column < row; column++) {
                x[column] -= lower[row][column] * x[row];
            }
        }
        return x;
    }

    /** The lower triangle of the matrix's inverse, which is symmetric too. */
    double[][] inverse() {
        int size = lower.length;
        // The columns of the factor's inverse. Each is zero above the diagonal.
        double[][] columns = new double[size][size];
        double[][] inverse = new double[size][];
        for (int row = 0; row < size; row++) {
            columns[row][row] = 1;
            forward(columns[row], row);
            inverse[row] = new double[row + 1];
            for (int column = 0; column <= row; column++) {
                inverse[row][column] = dot(columns[row], columns[column], row, size);
            }
        }
        return inverse;
    }

    /** Forward substitution, in place, for a vector that is zero before {@code start}. */
    private double[] forward(double[] x, int start) {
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
