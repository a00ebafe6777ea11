package kxo.ai.textbook;

import java.util.function.BiFunction;
import kxo.ai.Answer;
import kxo.ai.Limits;
import kxo.ai.MemoryNeed;
import kxo.ai.SearchAgent;
import kxo.ai.SearchContext;
import kxo.ai.SearchRequest;
import kxo.game.Position;
import kxo.game.Value;

/** The agents {@code minimax} and {@code alphabeta}, which choose a depth and run a {@link DepthFirstSearch}. */
public final class DepthFirstAgent extends SearchAgent {
    public static final long DEFAULT_NODES = 1_000_000;
    public static final MemoryNeed TABLE_NEED = new MemoryNeed(300L * DepthFirstSearch.MAX_TABLE_ENTRIES, 0);

    /** With at most this many empty cells, the whole game tree fits in the default budget. */
    private static final int FEW_CELLS = 9;

    private final BiFunction<Position, NodeCounter, DepthFirstSearch> searches;

    public DepthFirstAgent(Limits limits, BiFunction<Position, NodeCounter, DepthFirstSearch> searches) {
        super(limits);
        this.searches = searches;
    }

    /**
     * Searches once if a depth is given or few cells are empty. Otherwise uses iterative deepening: each search goes
     * one ply deeper, and the last search that finishes gives the answer.
     */
    @Override
    protected Answer think(SearchRequest request, SearchContext context) throws InterruptedException {
        Limits limits = request.limits();
        boolean depthGiven = limits.depth() != Limits.UNLIMITED;
        NodeCounter nodes = new NodeCounter(context.start(limits.withDefaultWork(DEFAULT_NODES)));
        Position root = request.position();
        int empty = root.empties();
        int deepest = (int) Math.min(limits.depth(), empty);

        Answer best = searches.apply(root, nodes).run(depthGiven || empty <= FEW_CELLS ? deepest : 1);
        while (best.value() == Value.UNKNOWN && best.depth() < deepest) {
            request.progress().accept(best);
            DepthFirstSearch deeper = searches.apply(root, nodes);
            Answer answer = deeper.run(best.depth() + 1);
            if (!deeper.isFinished()) {
                return best.withNodes(nodes.count());
            }
            best = answer;
        }
        return best;
    }
}
