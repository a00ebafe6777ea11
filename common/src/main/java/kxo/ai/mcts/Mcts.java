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

/** The agent {@code mcts}, a Monte Carlo tree search. At its memory limit, it continues without adding nodes. */
public final class Mcts extends SearchAgent {
    /** The iteration limit, chosen so that a node's total score (up to 2 points per iteration) fits in an int. */
    public static final long MAX_ITERATIONS = 1_000_000_000;

    /** Progress is first reported after this many iterations, and again each time the number of iterations doubles. */
    private static final long FIRST_REPORT = 1024;

    public static final long DEFAULT_ITERATIONS = 100_000;
    public static final long DEFAULT_TREE_BYTES = 48L << 20;

    /** An upper estimate of how many bytes one iteration of plain UCT adds to the tree. */
    private static final long PLAIN_BYTES_PER_ITERATION = 100;

    private static final long SOLVER_BYTES_PER_ITERATION = 170;

    private final Optional<Weights> weights;

    /** Creates an agent that runs {@link MctsSolver} if {@code weights} is present, and {@link PlainUct} otherwise. */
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

    public static MemoryNeed memoryNeed(Limits limits, boolean solver) {
        long perIteration = solver ? SOLVER_BYTES_PER_ITERATION : PLAIN_BYTES_PER_ITERATION;
        // Allow twice the tree's size, because the old and the new array both exist while the tree grows.
        return new MemoryNeed(0, 2 * Math.min(limits.memoryOr(DEFAULT_TREE_BYTES), iterations(limits) * perIteration));
    }

    static boolean isTimeToReport(long iterations) {
        return iterations >= FIRST_REPORT && Long.bitCount(iterations) == 1;
    }
}
