package kxo.ai.negamax;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import kxo.ai.pattern.Weights;
import kxo.game.Candidate;
import kxo.game.Cell;
import kxo.game.Rules;
import kxo.game.Value;

/** Records the latest score of each root move for the answer's candidates. The search never reads these scores. */
final class RootScores {
    private final Rules rules;

    private final int[] scores;
    private final boolean[] upperBounds;
    private final long[] nodes;

    RootScores(Rules rules) {
        this.rules = rules;
        scores = new int[rules.cells()];
        upperBounds = new boolean[rules.cells()];
        nodes = new long[rules.cells()];
    }

    /** {@code upperBound} is true if the search only showed that the move is no better than the best move so far. */
    void put(int cell, int score, boolean upperBound, long nodesSpent) {
        scores[cell] = score;
        upperBounds[cell] = upperBound;
        nodes[cell] += nodesSpent;
    }

    /**
     * Returns the searched moves as candidates: exact scores first, then upper bounds, then proven losses. Within each
     * group, the moves that took the most nodes come first, because a good move usually takes longer to refute.
     *
     * @param moves the root moves in search order, which breaks ties
     * @param best the score of the chosen move. A higher score from an earlier iteration is lowered to this score
     */
    List<Candidate> candidates(IntStream moves, int best, boolean drawn) {
        // Skip moves that were not searched, and moves whose score is only known to be "at most a win".
        return moves.filter(cell -> nodes[cell] > 0 && !(upperBounds[cell] && SearchScore.isWin(scores[cell])))
                .boxed()
                .sorted(Comparator.<Integer, Boolean>comparing(cell -> SearchScore.isLoss(scores[cell]))
                        .thenComparing(cell -> upperBounds[cell])
                        .thenComparingLong(cell -> -nodes[cell]))
                .limit(Candidate.MAX_REPORTED)
                .map(cell -> candidate(cell, best, drawn))
                .toList();
    }

    private Candidate candidate(int cell, int best, boolean drawn) {
        Cell move = rules.cell(cell);
        int score = scores[cell];
        if (SearchScore.isLoss(score)) {
            return Candidate.proven(move, Value.LOSS, SearchScore.plies(score));
        }
        if (upperBounds[cell] || score > best) {
            return Candidate.atMost(move, Weights.expectedScore(Math.min(score, best)));
        }
        if (SearchScore.isWin(score)) {
            return Candidate.proven(move, Value.WIN, SearchScore.plies(score));
        }
        return drawn && score == 0
                ? Candidate.proven(move, Value.DRAW, 0)
                : Candidate.estimated(move, Weights.expectedScore(score));
    }
}
