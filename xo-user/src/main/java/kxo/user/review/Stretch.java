package kxo.user.review;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IntSummaryStatistics;
import java.util.Optional;
import java.util.function.Consumer;
import kxo.ai.AgentFactory;
import kxo.ai.Answer;
import kxo.ai.SearchContext;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Position;
import kxo.game.Value;

/**
 * Scores some consecutive moves of a game, and the best move in place of each. It works backwards with one table of
 * positions, so that proofs found late in the game help the searches of earlier positions.
 */
final class Stretch implements AutoCloseable {
    /** How many suggested moves may turn out to lose as well, before the search for a better move gives up. */
    private static final int MAX_SUGGESTIONS = 4;

    /** The depths of the searches that ended without a proof. */
    final IntSummaryStatistics depths = new IntSummaryStatistics();

    /** In the order of the game. */
    final Deque<Judgement> scored = new ArrayDeque<>();

    private final GameRecord game;
    private final Analyst analyst;
    private final Consumer<Judgement> listener;
    private int start;

    /** A stretch that has no moves yet, and ends after {@code end} moves of the game. */
    Stretch(GameRecord game, int end, AgentFactory agents, Consumer<Judgement> listener) {
        this.game = game;
        this.listener = listener;
        analyst = new Analyst(agents, 0, new SearchContext());
        start = end;
    }

    /** How many of the game's moves come before this stretch. */
    int start() {
        return start;
    }

    /** Goes back through the proven end of the game, and one move further. */
    void extendWhileProven() throws InterruptedException {
        while (start > 0 && (scored.isEmpty() || scored.getFirst().best().value() != Value.UNKNOWN)) {
            extendTo(start - 1);
        }
    }

    void extendTo(int firstPly) throws InterruptedException {
        while (start > firstPly) {
            Position position = game.positionAfter(--start);
            Cell move = game.moves().get(start);
            Answer played = scored.isEmpty()
                    ? analyst.scoreOf(position, move)
                    : Scores.before(move, scored.getFirst().best());
            scored.addFirst(
                    new Judgement(start, position.turn(), played, bestAlternative(position, played), Optional.empty()));
            listener.accept(scored.getFirst());
        }
    }

    private Answer bestAlternative(Position position, Answer played) throws InterruptedException {
        if (played.value() == Value.WIN) {
            return played;
        }
        Answer best = search(position);
        // A better move is searched as far as the played one was. If it loses too, the next search knows that.
        for (int tries = 0; tries < MAX_SUGGESTIONS && isUnprovenImprovement(best, played); tries++) {
            Answer checked = analyst.scoreOf(position, best.move());
            if (checked.value() != Value.LOSS) {
                return Scores.ofPosition(Scores.BEST_FIRST.compare(checked, played) < 0 ? checked : played);
            }
            best = search(position);
        }
        if (best.value() != Value.UNKNOWN) {
            return best;
        }
        boolean noBetter = best.move().equals(played.move())
                || isUnprovenImprovement(best, played)
                || Scores.BEST_FIRST.compare(played, best) < 0;
        return noBetter ? Scores.ofPosition(played) : best;
    }

    private Answer search(Position position) throws InterruptedException {
        Answer best = analyst.best(position);
        if (best.value() == Value.UNKNOWN && best.depth() > 0) {
            depths.accept(best.depth());
        }
        return best;
    }

    private static boolean isUnprovenImprovement(Answer best, Answer played) {
        return best.value() == Value.UNKNOWN
                && !best.move().equals(played.move())
                && (played.value() == Value.LOSS || Scores.expected(best) - Scores.expected(played) >= Reviewer.NOISE);
    }

    @Override
    public void close() {
        analyst.close();
    }
}
