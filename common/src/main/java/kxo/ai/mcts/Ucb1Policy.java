package kxo.ai.mcts;

import kxo.ai.pattern.PatternBoard;
import kxo.base.Rng;
import kxo.game.Position;
import kxo.game.board.PlayoutBoard;

/** The tree policy for small boards, in which UCB1 selects moves and one random playout scores a new position. */
final class Ucb1Policy implements TreePolicy {
    private final PatternBoard patterns;
    private final PlayoutBoard board;
    private final Rng random;
    private final int[] cells;
    private final char[] empties;

    Ucb1Policy(Position position, PatternBoard patterns, Rng random) {
        this.patterns = patterns;
        this.random = random;
        board = PlayoutBoard.of(position);
        cells = new int[position.rules().cells()];
        empties = new char[cells.length];
    }

    @Override
    public int assignPriors(int[] moves, int count, boolean keepAll, float[] priors) {
        random.shuffle(moves, count);
        return count;
    }

    @Override
    public int select(ProofTree tree, int node) {
        float exploration = (float) Math.sqrt(2 * Math.log(tree.visits(node) + 1.0));
        int best = ProofTree.ROOT;
        float bestBound = -1;
        for (int i = 0; i < tree.childCount(node); i++) {
            int child = tree.child(node, i);
            if (tree.visits(child) == 0) {
                return child;
            }
            // A proven draw gets no exploration bonus, because its score is certain.
            float bound = tree.isProven(child)
                    ? 0.5f
                    : tree.mean(child) + exploration / (float) Math.sqrt(tree.visits(child));
            if (bound > bestBound && !tree.isLost(child)) {
                bestBound = bound;
                best = child;
            }
        }
        return best;
    }

    @Override
    public float evaluate() {
        board.restore();
        for (int back = patterns.plies(); back > 0; back--) {
            board.place((patterns.plies() - back) & 1, patterns.recentMove(back));
        }
        int count = patterns.listEmpties(cells, 0);
        for (int i = 0; i < count; i++) {
            empties[i] = (char) cells[i];
        }
        int winner = board.playOut(patterns.side(), empties, count, random.nextLong());
        return winner == PlayoutBoard.NO_WINNER ? 0.5f : winner == patterns.side() ? 1 : 0;
    }
}
