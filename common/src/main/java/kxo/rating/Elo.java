package kxo.rating;

/** Converts between rating differences and expected scores. For example, a lead of 200 points gives a score of 0.76. */
public final class Elo {
    /** The half-width of a 95% confidence interval, in standard errors. */
    public static final double Z_95 = 1.96;

    /** The number of Elo points per logit (about 174). The logit of an expected score s is ln(s / (1 - s)). */
    static final double PER_LOGIT = 400 / Math.log(10);

    private Elo() {}

    public static double expectedScore(double lead) {
        // This expression equals the usual Elo formula, 1 / (1 + 10^(-lead/400)).
        return 1 / (1 + Math.exp(-lead / PER_LOGIT));
    }

    /** The inverse of {@link #expectedScore}. */
    public static double lead(double score) {
        return PER_LOGIT * Math.log(score / (1 - score));
    }
}
