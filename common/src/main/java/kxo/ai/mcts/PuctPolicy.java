package kxo.ai.mcts;

import kxo.ai.pattern.MoveGenerator;
import kxo.ai.pattern.PatternContext;
import kxo.ai.pattern.Weights;
import kxo.base.Rng;

/**
 * The tree policy for large boards, where random playouts say little. Only the most promising moves get nodes, and the
 * PUCT formula explores each move in proportion to its prior probability. A new position is scored by the static
 * evaluation.
 */
record PuctPolicy(PatternContext patterns, Rng random) implements TreePolicy {
    private static final int MAX_CHILDREN = 14;
    private static final float EXPLORATION = 1;

    /** An unvisited move is assumed to score this much less than its parent's mean (first play urgency reduction). */
    private static final float FPU_REDUCTION = 0.1f;

    /** The range of the random number that is added to each root move's priority, so that games differ. */
    private static final int NOISE = Weights.SCALE / 2;

    @Override
    public int assignPriors(int[] moves, int count, boolean keepAll, float[] priors) {
        patterns.evaluator().rank(moves, 0, count);
        for (int i = 0; i < count && patterns.board().plies() == 0; i++) {
            moves[i] += MoveGenerator.ranked(0, random.nextInt(NOISE));
        }
        int kept = keepAll ? count : Math.min(count, MAX_CHILDREN);
        int bestValue = MoveGenerator.priority(MoveGenerator.pick(moves, 0, count));
        float sum = 0;
        for (int i = 0; i < kept; i++) {
            int ranked = MoveGenerator.pick(moves, i, count);
            moves[i] = MoveGenerator.cell(ranked);
            priors[i] = (float) Math.exp((double) (MoveGenerator.priority(ranked) - bestValue) / Weights.SCALE);
            sum += priors[i];
        }
        for (int i = 0; i < kept; i++) {
            priors[i] /= sum;
        }
        return kept;
    }

    @Override
    public int select(ProofTree tree, int node) {
        float exploration = EXPLORATION * (float) Math.sqrt(tree.visits(node) + 1f);
        int best = ProofTree.ROOT;
        float bestValue = -1;
        for (int i = 0; i < tree.childCount(node); i++) {
            int child = tree.child(node, i);
            int visits = tree.visits(child);
            float mean = visits == 0 ? 1 - tree.mean(node) - FPU_REDUCTION : tree.mean(child);
            float bound = mean + exploration * tree.prior(child) / (1 + visits);
            if (bound > bestValue && !tree.isLost(child)) {
                bestValue = bound;
                best = child;
            }
            if (visits == 0) {
                // Children are sorted by prior, so the rest are unvisited too and cannot have a higher bound.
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
