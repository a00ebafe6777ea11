package kxo.ai.mcts;

/** Decides how an {@link MctsSolver} selects moves and scores new positions. */
interface TreePolicy {
    /**
     * Sorts the first {@code count} moves, writes their prior probabilities, and returns how many of the moves should
     * get a node. If {@code keepAll} is true, the result must be {@code count}.
     */
    int assignPriors(int[] moves, int count, boolean keepAll, float[] priors);

    /** Returns the child to visit next, or {@link ProofTree#ROOT} if every child is a proven loss. */
    int select(ProofTree tree, int node);

    /** Returns the expected score of the side to move in the current position, from 0 for a loss to 1 for a win. */
    float evaluate();
}
