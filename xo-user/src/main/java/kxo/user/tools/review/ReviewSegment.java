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
 * Scores a range of consecutive moves in a game, and finds the best alternative to each move. {@link Reviewer} runs
 * several segments in parallel, and each segment is used by one thread at a time.
 *
 * <p>A segment works backwards from its last move, with one transposition table. Wins and losses that are proven late
 * in the game then speed up the searches of earlier positions.
 */
final class ReviewSegment implements AutoCloseable {
    /** The maximum number of alternatives to one move that are checked with a search of their own. */
    private static final int MAX_ALTERNATIVES = 4;

    /** The depths, in plies, of the searches that ended without a proof. */
    final IntSummaryStatistics depths = new IntSummaryStatistics();

    /** The moves scored so far, in the order in which they were played. */
    final List<ReviewedMove> scored = new ArrayList<>();

    private final GameRecord game;
    private final Analyst analyst;
    private final Consumer<ReviewedMove> listener;
    private int start;

    /** Creates an empty segment that grows backwards from ply {@code end}. The listener receives each scored move. */
    ReviewSegment(GameRecord game, int end, AgentFactory agents, Consumer<ReviewedMove> listener) {
        this.game = game;
        this.listener = listener;
        analyst = new Analyst(agents, 0, new SearchContext());
        start = end;
    }

    /** Returns the number of the game's moves that come before this segment. */
    int start() {
        return start;
    }

    /** Scores moves backwards through the game, until the search can't prove a position to be a win, loss or draw. */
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

    /** Fills this empty segment from {@code moves}, the combined results of all the other segments. */
    void merge(List<ReviewedMove> moves) throws InterruptedException {
        while (start > 0) {
            ReviewedMove move = moves.get(start - 1);
            // Each segment was searched without the results of the later segments. If the position after this move now
            // has a proven outcome, score the move again to replace its estimate.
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
            scored.set(next, propagateProof(before, scored.get(next)));
        }
    }

    /** Uses the proven outcome of the previous move, {@code before}, to correct the scores in {@code move}. */
    private ReviewedMove propagateProof(Answer before, ReviewedMove move) throws InterruptedException {
        boolean hasReply = before.line().size() > 1;
        // If the previous move wins, every reply loses. If the previous move loses, at least one reply wins.
        if (before.value() == Value.WIN) {
            Answer best = Scores.asProvenLoss(move.best(), Math.max(0, before.plies() - 1));
            boolean followsLine =
                    hasReply && before.line().get(1).equals(move.played().move());
            return (followsLine ? move.withBest(Scores.ofExpectedReply(before)) : move).withBest(best);
        }
        if (before.value() == Value.LOSS && hasReply) {
            return move.withBest(Scores.ofExpectedReply(before));
        }
        Position position = game.positionAfter(move.ply());
        Answer best = analyst.best(position);
        Value value = before.value().forOpponent();
        Optional<Answer> proof = best.value() == value
                ? Optional.of(best)
                : firstCandidate(position, best, score -> score.value() == value);
        // The search may fail to find a move with the known outcome. Then use the played move as the best move.
        return move.withBest(proof.orElse(Scores.ofPosition(move.played())));
    }

    private ReviewedMove score(int ply) throws InterruptedException {
        Position position = game.positionAfter(ply);
        Cell move = game.moves().get(ply);
        Answer played = scored.isEmpty()
                ? scoreOf(position, move)
                : Scores.fromBestReply(move, scored.get(0).best());
        Answer best = bestAlternative(position, played);
        if (played.value() == Value.LOSS && best.value() != Value.LOSS) {
            // The played move loses, but the opponent may have missed a faster win in the actual game. Search the move
            // to find out how soon it loses.
            Answer searched = scoreOf(position, move);
            played = Scores.BEST_FIRST.compare(searched, played) > 0 ? searched : played;
        }
        return ReviewedMove.of(ply, position.turn(), played, best);
    }

    private Answer scoreOf(Position position, Cell move) throws InterruptedException {
        Optional<Answer> win = immediateWin(position.play(move));
        return win.isPresent() ? Scores.fromBestReply(move, win.get()) : analyst.scoreOf(position, move);
    }

    /** Returns a move that wins immediately, if there is one. No search is used, so even a weak agent can't miss it. */
    private static Optional<Answer> immediateWin(Position position) {
        return position.winningMoves(position.turn()).stream()
                .findFirst()
                .map(move -> Scores.ofFinalMove(move, Outcome.wonBy(position.turn())));
    }

    private Answer bestAlternative(Position position, Answer played) throws InterruptedException {
        if (played.value() == Value.WIN) {
            return played.plies() == 1 ? played : immediateWin(position).orElse(played);
        }
        Optional<Answer> win = immediateWin(position);
        if (win.isPresent()) {
            return win.get();
        }
        // The opponent threatens to win on the next move, so blocking that threat is the best move.
        List<Cell> blocks = position.winningMoves(position.turn().other());
        if (!blocks.isEmpty() && played.value() != Value.UNKNOWN) {
            return blocks.contains(played.move()) ? played : scoreOf(position, blocks.get(0));
        }
        return searchedAlternative(position, played);
    }

    private Answer searchedAlternative(Position position, Answer played) throws InterruptedException {
        Answer best = search(position);
        // The alternative may look better than the played move only because the alternative was searched less deeply.
        // So give the alternative a search of its own. If it loses, search the position again: the transposition table
        // now holds that loss, so the search picks another move.
        for (int tries = 0; tries < MAX_ALTERNATIVES && isUnprovenImprovement(best, played); tries++) {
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
            // The search chose the played move, because the search did not see that this move loses. Look among the
            // search's other candidates for a move that doesn't lose.
            Predicate<Answer> saves =
                    score -> score.value() != Value.LOSS && !score.move().equals(played.move());
            return Scores.ofPosition(firstCandidate(position, best, saves).orElse(played));
        }
        boolean noBetter = best.move().equals(played.move())
                || isUnprovenImprovement(best, played)
                || Scores.BEST_FIRST.compare(played, best) < 0;
        return noBetter ? Scores.ofPosition(played) : best;
    }

    /** Searches each top candidate move in {@code searched}. Returns the first result that {@code wanted} accepts. */
    private Optional<Answer> firstCandidate(Position position, Answer searched, Predicate<Answer> wanted)
            throws InterruptedException {
        for (Candidate candidate :
                searched.candidates().stream().limit(MAX_ALTERNATIVES).toList()) {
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
                && (played.value() == Value.LOSS
                        || Scores.expected(best) - Scores.expected(played) >= Reviewer.SCORE_NOISE);
    }

    @Override
    public void close() {
        analyst.close();
    }
}
