package kxo.ai.memory;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import kxo.ai.SearchContext;
import kxo.ai.pattern.PatternContext;
import kxo.ai.pattern.Weights;
import kxo.game.Position;
import org.jspecify.annotations.Nullable;

/**
 * Holds the large structures that {@code negamax} and {@code mcts} reuse from one search to the next. Each {@link
 * SearchContext} has one instance, and each search resets the structures that it uses.
 */
public final class SearchMemory {
    /** Each player has its own transposition table, so that neither benefits from the other's search. */
    public static final int MAX_TABLES = 2;

    /** The transposition table of each searcher, with the least recently used table first. */
    private final Map<Object, TranspositionTable> tables = new LinkedHashMap<>();

    private final NodePool nodePool = new NodePool();
    private @Nullable PatternContext patterns;
    private int[] moveStack = {};

    private SearchMemory() {}

    public static SearchMemory of(SearchContext context) {
        return context.getOrCreate(SearchMemory.class, SearchMemory::new);
    }

    public PatternContext patterns(Position position, Weights weights) {
        patterns = patterns != null && patterns.suits(position.rules(), weights)
                ? patterns.load(position)
                : PatternContext.of(position, weights);
        return patterns;
    }

    /** Returns the table of {@code searcher}. A new searcher may take over the least recently used table. */
    public TranspositionTable table(Object searcher) {
        TranspositionTable table = tables.remove(searcher);
        if (table == null) {
            table = tables.size() < MAX_TABLES
                    ? new TranspositionTable()
                    : Objects.requireNonNull(
                            tables.remove(tables.keySet().iterator().next()));
            table.invalidate();
        }
        tables.put(searcher, table);
        return table;
    }

    /** Returns an array of at least {@code size} ints, in which alpha-beta keeps the move lists of all plies. */
    public int[] moveStack(int size) {
        if (moveStack.length < size) {
            moveStack = new int[size];
        }
        return moveStack;
    }

    public NodePool nodePool() {
        return nodePool;
    }
}
