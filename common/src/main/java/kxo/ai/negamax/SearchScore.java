package kxo.ai.negamax;

/** Scores for the side to move. A proven win counts down from {@link #WIN} by its plies, so sooner is better. */
final class SearchScore {
    static final int WIN = 30_000;
    static final int INFINITE = WIN + 1;

    /** Scores from here up are proven wins. */
    static final int PROVEN = 20_000;

    private SearchScore() {}

    static int winAt(int ply) {
        return WIN - ply;
    }

    static int lossAt(int ply) {
        return ply - WIN;
    }

    /** The score of a {@code Tactics} verdict found {@code ply} plies from the root. */
    static int ofVerdict(int verdict, int ply) {
        return verdict > 0 ? winAt(ply + verdict) : lossAt(ply - verdict);
    }

    static boolean isWin(int score) {
        return score >= PROVEN;
    }

    static boolean isLoss(int score) {
        return score <= -PROVEN;
    }

    static boolean isProven(int score) {
        return Math.abs(score) >= PROVEN;
    }

    /** The plies from the root to the end of a proven game. */
    static int plies(int score) {
        return WIN - Math.abs(score);
    }

    /**
     * Converts a score for the transposition table. There a win counts its plies from the stored position, not from the
     * root, since the same position can be reached at different plies.
     */
    static int toTable(int score, int ply) {
        return isWin(score) ? score + ply : isLoss(score) ? score - ply : score;
    }

    static int fromTable(int score, int ply) {
        return toTable(score, -ply);
    }
}
