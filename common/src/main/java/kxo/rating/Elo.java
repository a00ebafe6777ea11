package kxo.rating;

/** The Elo scale. A player who leads by d points expects a score of 1 / (1 + 10^(-d/400)), from 0 to 1. */
public final class Elo {
    /** A 95% interval reaches this many standard errors to each side. */
    public static final double Z_95 = 1.96;

    /** The logit of a score s is ln(s / (1 - s)). A lead in Elo is that logit times this factor. */
    static final double PER_LOGIT = 400 / Math.log(10);

    private Elo() {}

    public static double expectedScore(double lead) {
        return 1 / (1 + Math.exp(-lead / PER_LOGIT));
    }

    /** The lead at which a player expects this score. */
    public static double lead(double score) {
        return PER_LOGIT * Math.log(score / (1 - score));
    }
}
