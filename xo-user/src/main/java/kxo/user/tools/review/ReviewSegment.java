package kxo.user.tools.review;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import kxo.ai.AgentFactory;
import kxo.ai.Answer;
import kxo.ai.SearchContext;
import kxo.game.Candidate;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Outcome;
import kxo.game.Position;
import kxo.game.Value;
import kxo.user.tools.analysis.Analyst;
import kxo.user.tools.analysis.Scores;

/**
 * Scores some consecutive moves of a game, and the best move in place of each. It works backwards with one table of
 * positions, so that proofs found late in the game help the searches of earlier positions. Each proof is
 * also carried forwards, to the moves that were scored before it was known.
 */
final class ReviewSegment implements AutoCloseable {
    /** How many suggested moves may turn out to lose as well, before the search for a better move gives up. */
    private static final int MAX_SUGGESTIONS = 4;

    /** The depths of the searches that ended without a proof. */
    final IntSummaryStatistics depths = new IntSummaryStatistics();

    /** In the order of the game. */
    final List<ReviewedMove> scored = new ArrayList<>();

    private final GameRecord game;
    private final Analyst analyst;
    private final Consumer<ReviewedMove> listener;
    private int start;

    /** A stretch that has no moves yet, and ends after {@code end} moves of the game. */
    ReviewSegment(GameRecord game, int end, AgentFactory agents, Consumer<ReviewedMove> listener) {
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
        while (start > 0 && (scored.isEmpty() || scored.get(0).best().value() != Value.UNKNOWN)) {
            extendTo(start - 1);
        }
    }

    void extendTo(int firstPly) throws InterruptedException {
        while (start > firstPly) {
            prepend(score(start - 1));
            listener.accept(scored.get(0));
        }
    }

    /** Takes over the moves that other stretches have scored. A move is scored again if the next stretch proved its value. */
    void adopt(List<ReviewedMove> moves) throws InterruptedException {
        while (start > 0) {
            ReviewedMove move = moves.get(start - 1);
            boolean outdated = !scored.isEmpty()
                    && scored.get(0).best().value() != Value.UNKNOWN
                    && move.played().value() == Value.UNKNOWN;
            prepend(outdated ? score(move.ply()) : move);
        }
    }

    private void prepend(ReviewedMove move) throws InterruptedException {
        scored.add(0, move);
        start--;
        for (int next = 1; next < scored.size(); next++) {
            Answer before = scored.get(next - 1).played();
            if (before.value() == Value.UNKNOWN || scored.get(next).best().value() != Value.UNKNOWN) {
                return;
            }
            scored.set(next, afterProof(before, scored.get(next)));
        }
    }

    /** A move's scores, now that the move before it is proven. Every reply to a win loses, and a loss has a winning reply. */
    private ReviewedMove afterProof(Answer before, ReviewedMove move) throws InterruptedException {
        boolean hasReply = before.line().size() > 1;
        if (before.value() == Value.WIN) {
            Answer best = Scores.lost(move.best(), Math.max(0, before.plies() - 1));
            boolean followsLine =
                    hasReply && before.line().get(1).equals(move.played().move());
            return (followsLine ? move.withBest(Scores.after(before)) : move).withBest(best);
        }
        if (before.value() == Value.LOSS && hasReply) {
            return move.withBest(Scores.after(before));
        }
        Position position = game.positionAfter(move.ply());
        Answer best = analyst.best(position);
        Value value = before.value().forOpponent();
        Optional<Answer> proof = best.value() == value
                ? Optional.of(best)
                : firstCandidate(position, best, score -> score.value() == value);
        // Without the proven move, no move can be called better.
        return move.withBest(proof.orElse(Scores.ofPosition(move.played())));
    }

    private ReviewedMove score(int ply) throws InterruptedException {
        Position position = game.positionAfter(ply);
        Cell move = game.moves().get(ply);
        Answer played = scored.isEmpty()
                ? scoreOf(position, move)
                : Scores.before(move, scored.get(0).best());
        Answer best = bestAlternative(position, played);
        if (played.value() == Value.LOSS && best.value() != Value.LOSS) {
            // So far the line is the game's own, and the winner may have passed over a quicker win.
            Answer punished = scoreOf(position, move);
            played = Scores.BEST_FIRST.compare(punished, played) > 0 ? punished : played;
        }
        return ReviewedMove.of(ply, position.turn(), played, best);
    }

    private Answer scoreOf(Position position, Cell move) throws InterruptedException {
        Optional<Answer> win = winAtOnce(position.play(move));
        return win.isPresent() ? Scores.before(move, win.get()) : analyst.scoreOf(position, move);
    }

    /** This is read off the board, so that it doesn't depend on the agent. */
    private static Optional<Answer> winAtOnce(Position position) {
        return position.winningMoves(position.turn()).stream()
                .findFirst()
                .map(move -> Scores.ofLast(move, Outcome.wonBy(position.turn())));
    }

    private Answer bestAlternative(Position position, Answer played) throws InterruptedException {
        if (played.value() == Value.WIN) {
            return played.plies() == 1 ? played : winAtOnce(position).orElse(played);
        }
        Optional<Answer> win = winAtOnce(position);
        if (win.isPresent()) {
            return win.get();
        }
        // Every move but the block loses at once, so the block's score is the position's.
        List<Cell> blocks = position.winningMoves(position.turn().other());
        if (!blocks.isEmpty() && played.value() != Value.UNKNOWN) {
            return blocks.contains(played.move()) ? played : scoreOf(position, blocks.get(0));
        }
        return searchedAlternative(position, played);
    }

    private Answer searchedAlternative(Position position, Answer played) throws InterruptedException {
        Answer best = search(position);
        // A better move is searched as far as the played one was. If it loses too, the next search knows that.
        for (int tries = 0; tries < MAX_SUGGESTIONS && isUnprovenImprovement(best, played); tries++) {
            Answer checked = scoreOf(position, best.move());
            if (checked.value() != Value.LOSS) {
                return Scores.ofPosition(Scores.BEST_FIRST.compare(checked, played) < 0 ? checked : played);
            }
            best = search(position);
        }
        if (best.value() != Value.UNKNOWN) {
            return best;
        }
        if (played.value() == Value.LOSS && best.move().equals(played.move())) {
            // The proof came from another stretch, or the agent keeps no table.
            return Scores.ofPosition(firstCandidate(
                            position,
                            best,
                            score ->
                                    score.value() != Value.LOSS && !score.move().equals(played.move()))
                    .orElse(played));
        }
        boolean noBetter = best.move().equals(played.move())
                || isUnprovenImprovement(best, played)
                || Scores.BEST_FIRST.compare(played, best) < 0;
        return noBetter ? Scores.ofPosition(played) : best;
    }

    /** Scores the leading moves that a search weighed, until one has the wanted score. */
    private Optional<Answer> firstCandidate(Position position, Answer searched, Predicate<Answer> wanted)
            throws InterruptedException {
        for (Candidate candidate :
                searched.candidates().stream().limit(MAX_SUGGESTIONS).toList()) {
            Answer score = scoreOf(position, candidate.move());
            if (wanted.test(score)) {
                return Optional.of(score);
            }
        }
        return Optional.empty();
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
