package kxo.user.tools.review;

import java.util.Optional;
import kxo.ai.Answer;
import kxo.base.Text;
import kxo.game.Mark;
import kxo.game.Value;
import kxo.user.tools.analysis.Scores;

/**
 * One move of a reviewed game, and the best move that was found in the same position. They may be the same move.
 *
 * @param ply the number of moves that came before this move
 * @param verdict how certain it is that the move was a mistake, or empty if the move was not a mistake
 */
record ReviewedMove(int ply, Mark side, Answer played, Answer best, Optional<Verdict> verdict) {
    enum Verdict {
        /** The search proved the outcome of both the played move and the best move. */
        PROVEN,
        /** The move is probably a mistake: its score, or the score of the best move, is only an estimate. */
        LIKELY;

        @Override
        public String toString() {
            return Text.lower(name());
        }
    }

    /** Creates a move without a verdict. Updates {@code played} if its outcome follows from {@code best}. */
    static ReviewedMove of(int ply, Mark side, Answer played, Answer best) {
        Answer known = played;
        if (played.value() == Value.UNKNOWN
                && best.value() != Value.UNKNOWN
                && played.move().equals(best.move())) {
            known = best;
        } else if (best.value() == Value.LOSS) {
            // If even the best move loses, every move loses.
            known = Scores.asProvenLoss(played, best.plies());
        }
        return new ReviewedMove(ply, side, known, best, Optional.empty());
    }

    ReviewedMove withBest(Answer proven) {
        return of(ply, side, played, proven);
    }

    /** Returns whether the opponent can now win in one move, although another move would have prevented that. */
    boolean allowsImmediateLoss() {
        return Scores.losesAtOnce(played) && !Scores.losesAtOnce(best);
    }

    /** Returns the best move's expected score minus the played move's expected score. Scores range from 0 to 1. */
    double scoreDrop() {
        return played.move().equals(best.move()) ? 0 : Scores.expected(best) - Scores.expected(played);
    }

    double expectedBy(Mark player) {
        return player == side ? Scores.expected(played) : 1 - Scores.expected(played);
    }

    ReviewedMove withVerdict(Verdict found) {
        return new ReviewedMove(ply, side, played, best, Optional.of(found));
    }

    boolean isMistake() {
        return verdict.isPresent();
    }

    boolean isProvenMistake() {
        return verdict.equals(Optional.of(Verdict.PROVEN));
    }

    /** Describes a mistake, for example "move 18, X M5, fell from 48% to 12%; K4 is better". */
    String describe() {
        String move = "move " + (ply + 1) + ", " + side + " " + played.move() + ", ";
        if (best.value() == Value.LOSS) {
            return move + "lost at once; " + best.move() + " holds out longer";
        }
        if (isProvenMistake()) {
            return move + "turned a " + best.value() + " into a " + played.value() + "; " + best.move() + " keeps the "
                    + best.value();
        }
        return move + "fell from " + withArticle(best) + " to " + withArticle(played) + "; " + best.move()
                + (best.value() == Value.WIN ? " wins" : " is better");
    }

    private static String withArticle(Answer score) {
        return (score.value() == Value.UNKNOWN ? "" : "a ") + Scores.describe(score);
    }

    String remark() {
        return (isProvenMistake() ? "Mistake: " : "Likely mistake: ") + describe();
    }
}
