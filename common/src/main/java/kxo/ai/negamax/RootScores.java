package kxo.ai.negamax;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import kxo.ai.pattern.Weights;
import kxo.game.Candidate;
import kxo.game.Cell;
import kxo.game.Rules;
import kxo.game.Value;

/** What the latest search of each root move returned. The search only writes here, and the answer reports it. */
final class RootScores {
    private final Rules rules;

    // These are indexed by the move's cell.
    private final int[] scores;
    private final boolean[] upperBounds;
    private final long[] nodes;

    RootScores(Rules rules) {
        this.rules = rules;
        scores = new int[rules.cells()];
        upperBounds = new boolean[rules.cells()];
        nodes = new long[rules.cells()];
    }

    /** {@code upperBound} says that the move was only shown to be no better than the best move so far. */
    void put(int cell, int score, boolean upperBound, long nodesSpent) {
        scores[cell] = score;
        upperBounds[cell] = upperBound;
        nodes[cell] += nodesSpent;
    }

    /**
     * The moves that were searched, with proven losses last. Bounds say little about which move came second, so the
     * moves that took the most nodes to refute come first. A move that was only shown not to win sooner is left out,
     * because nothing is known of its score.
     *
     * @param moves the root moves in the order of the search, which settles ties
     * @param best the score of the chosen move, which caps any score that is left from an earlier depth
     * @param drawn whether the position is a proven draw
     */
    List<Candidate> candidates(IntStream moves, int best, boolean drawn) {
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
