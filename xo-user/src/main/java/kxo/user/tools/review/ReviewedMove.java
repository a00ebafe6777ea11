package kxo.user.tools.review;

import java.util.Optional;
import kxo.ai.Answer;
import kxo.base.Text;
import kxo.game.Mark;
import kxo.game.Value;
import kxo.user.tools.analysis.Scores;

/**
 * One move of a reviewed game.
 *
 * @param ply how many moves came before this move
 * @param played the move, with its score
 * @param best the best move that was found in the same position, which may be the move played
 * @param verdict present only for a mistake
 */
public record ReviewedMove(int ply, Mark side, Answer played, Answer best, Optional<Verdict> verdict) {
    public enum Verdict {
        /** The values before and after the move are both proven. */
        PROVEN,
        LIKELY;

        @Override
        public String toString() {
            return Text.lower(name());
        }
    }

    /** A move without a verdict yet. What is proven of its position is applied to the move as well. */
    static ReviewedMove of(int ply, Mark side, Answer played, Answer best) {
        Answer known = played;
        if (played.value() == Value.UNKNOWN
                && best.value() != Value.UNKNOWN
                && played.move().equals(best.move())) {
            known = best;
        } else if (best.value() == Value.LOSS) {
            known = Scores.lost(played, best.plies());
        }
        return new ReviewedMove(ply, side, known, best, Optional.empty());
    }

    ReviewedMove withBest(Answer proven) {
        return of(ply, side, played, proven);
    }

    /** Whether the move lost at once, where another move held out. */
    boolean gaveUp() {
        return Scores.losesAtOnce(played) && !Scores.losesAtOnce(best);
    }

    /** How much of the expected score the move gave away. */
    double cost() {
        return played.move().equals(best.move()) ? 0 : Scores.expected(best) - Scores.expected(played);
    }

    ReviewedMove withVerdict(Verdict found) {
        return new ReviewedMove(ply, side, played, best, Optional.of(found));
    }

    boolean isProvenMistake() {
        return verdict.equals(Optional.of(Verdict.PROVEN));
    }

    /** For a mistake, such as "move 18, X M5, fell from 48% to 12%; K4 is better". */
    public String describe() {
        String move = "move " + (ply + 1) + ", " + side + " " + played.move() + ", ";
        if (best.value() == Value.LOSS) {
            return move + "lost at once; " + best.move() + " holds out longer";
        }
        if (isProvenMistake()) {
            return move + "turned a " + best.value() + " into a " + played.value() + "; " + best.move() + " keeps the "
                    + best.value();
        }
        return move + "fell from " + words(best) + " to " + words(played) + "; " + best.move()
                + (best.value() == Value.WIN ? " wins" : " is better");
    }

    private static String words(Answer score) {
        return (score.value() == Value.UNKNOWN ? "" : "a ") + Scores.describe(score);
    }

    /** The description, after "Mistake:" or "Likely mistake:". */
    public String remark() {
        return (isProvenMistake() ? "Mistake: " : "Likely mistake: ") + describe();
    }
}
