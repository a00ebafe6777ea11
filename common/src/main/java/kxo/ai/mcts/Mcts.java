package kxo.ai.mcts;

import java.time.Duration;
import kxo.ai.Agent;
import kxo.ai.Answer;
import kxo.ai.Budget;
import kxo.game.Position;

/**
 * The Monte Carlo agent. It stops at whichever of its limits comes first.
 *
 * @param time zero for no deadline
 * @param solver whether it proves results and uses what is known about lines; if not, it is plain UCT
 * @param memory the most bytes that its tree may take; past that, it searches on without adding nodes
 */
public record Mcts(long iterations, Duration time, boolean solver, long memory) implements Agent {
    public static final long DEFAULT_ITERATIONS = 100_000;

    /** The tree counts half points in an int. */
    public static final long MAX_ITERATIONS = 1_000_000_000;

    private static final ThreadLocal<NodePool> POOL = ThreadLocal.withInitial(NodePool::new);

    @Override
    public Answer choose(Position position, long seed) throws InterruptedException {
        Budget.requireUnfinished(position);
        Budget budget = new Budget(iterations, time);
        return solver
                ? new Solver(position, POOL.get(), memory, seed).run(budget)
                : new PlainUct(position, POOL.get(), memory, seed).run(budget);
    }
}
