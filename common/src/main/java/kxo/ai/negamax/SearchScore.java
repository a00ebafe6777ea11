package kxo.ai.negamax;

/**
 * Defines alpha-beta's scores, which are for the side to move. A proven win in n plies scores {@code WIN - n}, so a
 * quicker win scores higher. A proven loss scores the negative of that.
 */
final class SearchScore {
    static final int WIN = 30_000;
    static final int INFINITE = WIN + 1;

    /** The lowest score that means a proven win. */
    static final int PROVEN = 20_000;

    private SearchScore() {}

    static int winAt(int ply) {
        return WIN - ply;
    }

    static int lossAt(int ply) {
        return ply - WIN;
    }

    /** Converts a result of {@code Tactics.forcedResult}, found {@code ply} plies from the root, to a score. */
    static int ofForcedResult(int forcedResult, int ply) {
        return forcedResult > 0 ? winAt(ply + forcedResult) : lossAt(ply - forcedResult);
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

    /** Returns the number of plies from the root to the end of the game, for a proven win or loss. */
    static int plies(int score) {
        return WIN - Math.abs(score);
    }

    /** Converts a score so that a win or loss counts its plies from the stored position instead of the root. */
    static int toTable(int score, int ply) {
        // The distance from the root can't be stored, because a later search may reach this position at another ply.
        return isWin(score) ? score + ply : isLoss(score) ? score - ply : score;
    }

    static int fromTable(int score, int ply) {
        return toTable(score, -ply);
    }
}
