package kxo.ai.mcts;

import kxo.ai.pattern.MoveGenerator;
import kxo.ai.pattern.PatternContext;
import kxo.ai.pattern.Weights;
import kxo.base.Rng;

/**
 * For large boards, where random playouts say little: only the likeliest moves get nodes, each is explored in
 * proportion to its prior (PUCT), and the evaluation by line patterns judges a new position.
 */
record PuctPolicy(PatternContext patterns, Rng random) implements TreePolicy {
    private static final int WIDTH = 14;
    private static final float EXPLORATION = 1;

    /** An untried move is assumed to be this much worse than its parent's position. */
    private static final float UNTRIED_PENALTY = 0.1f;

    /** Random differences in priority, so that equal moves are chosen at random and games differ. */
    private static final int NOISE = Weights.SCALE / 2;

    @Override
    public int assignPriors(int[] moves, int count, boolean keepAll, float[] priors) {
        patterns.evaluator().rank(moves, 0, count);
        for (int i = 0; i < count && patterns.board().plies() == 0; i++) {
            moves[i] += MoveGenerator.ranked(0, random.below(NOISE));
        }
        int kept = keepAll ? count : Math.min(count, WIDTH);
        int top = MoveGenerator.priority(MoveGenerator.pick(moves, 0, count));
        float sum = 0;
        for (int i = 0; i < kept; i++) {
            int ranked = MoveGenerator.pick(moves, i, count);
            moves[i] = MoveGenerator.cell(ranked);
            priors[i] = (float) Math.exp((double) (MoveGenerator.priority(ranked) - top) / Weights.SCALE);
            sum += priors[i];
        }
        for (int i = 0; i < kept; i++) {
            priors[i] /= sum;
        }
        return kept;
    }

    @Override
    public int select(ProofTree tree, int node) {
        float spread = EXPLORATION * (float) Math.sqrt(tree.visits(node) + 1f);
        int best = ProofTree.ROOT;
        float top = -1;
        for (int i = 0; i < tree.children(node); i++) {
            int child = tree.child(node, i);
            int visits = tree.visits(child);
            float mean = visits == 0 ? 1 - tree.mean(node) - UNTRIED_PENALTY : tree.mean(child);
            float bound = mean + spread * tree.prior(child) / (1 + visits);
            if (bound > top && !tree.isLost(child)) {
                top = bound;
                best = child;
            }
            if (visits == 0) {
                // The later ones are untried too, and less likely.
                break;
            }
        }
        return best;
    }

    @Override
    public float evaluate() {
        return (float) Weights.expectedScore(patterns.evaluator().evaluate());
    }
}
