package kxo.ai.mcts;

import java.util.Optional;
import kxo.ai.Answer;
import kxo.ai.Budget;
import kxo.ai.Limits;
import kxo.ai.MemoryNeed;
import kxo.ai.SearchAgent;
import kxo.ai.SearchContext;
import kxo.ai.SearchRequest;
import kxo.ai.memory.NodePool;
import kxo.ai.memory.SearchMemory;
import kxo.ai.pattern.PatternContext;
import kxo.ai.pattern.Weights;

/**
 * The agent {@code mcts}: Monte Carlo tree search. Once the tree fills its memory, the search goes on without new
 * nodes.
 */
public final class Mcts extends SearchAgent {
    /** The tree counts half points in an int. */
    public static final long MAX_ITERATIONS = 1_000_000_000;

    /** Progress is reported when the iterations reach this, and at each doubling after it. */
    private static final long FIRST_REPORT = 1024;

    public static final long DEFAULT_ITERATIONS = 100_000;
    public static final long DEFAULT_TREE_BYTES = 48L << 20;

    /** Generous guesses at what an iteration adds to the tree. */
    private static final long PLAIN_BYTES_PER_ITERATION = 100;

    private static final long SOLVER_BYTES_PER_ITERATION = 170;

    private final Optional<Weights> weights;

    /** With weights the agent runs {@link MctsSolver}, which proves results. Without them it runs {@link PlainUct}. */
    public Mcts(Limits limits, Optional<Weights> weights) {
        super(limits);
        this.weights = weights;
    }

    @Override
    protected Answer think(SearchRequest request, SearchContext context) throws InterruptedException {
        Limits given = request.limits();
        Budget budget = context.start(given.withWork(iterations(given)));
        NodePool pool = SearchMemory.of(context).nodePool();
        long memory = given.memoryOr(DEFAULT_TREE_BYTES);
        if (weights.isEmpty()) {
            return new PlainUct(request, pool, memory).run(budget);
        }
        PatternContext patterns = SearchMemory.of(context).patterns(request.position(), weights.get());
        return new MctsSolver(request, patterns, pool, memory).run(budget);
    }

    private static long iterations(Limits limits) {
        long byDefault = limits.isTimed() ? MAX_ITERATIONS : DEFAULT_ITERATIONS;
        return limits.work() == Limits.UNLIMITED ? byDefault : limits.work();
    }

    /** The tree counts twice, since its old copy is still there while it grows. */
    public static MemoryNeed memoryNeed(Limits limits, boolean solver) {
        long perIteration = solver ? SOLVER_BYTES_PER_ITERATION : PLAIN_BYTES_PER_ITERATION;
        return new MemoryNeed(0, 2 * Math.min(limits.memoryOr(DEFAULT_TREE_BYTES), iterations(limits) * perIteration));
    }

    static boolean isTimeToReport(long iterations) {
        return iterations >= FIRST_REPORT && Long.bitCount(iterations) == 1;
    }
}
