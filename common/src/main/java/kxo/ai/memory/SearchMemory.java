package kxo.ai.memory;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import kxo.ai.SearchContext;
import kxo.ai.pattern.PatternContext;
import kxo.ai.pattern.Weights;
import kxo.game.Position;
import org.jspecify.annotations.Nullable;

/** The board, tables and tree that the strong engine keeps in a {@link SearchContext}. Each search resets what it uses. */
public final class SearchMemory {
    /** One for each player of a game, so that neither player reads what the other has stored. */
    public static final int MAX_TABLES = 2;

    /** By owner, the least recently used first. */
    private final Map<Object, TranspositionTable> tables = new LinkedHashMap<>();

    private @Nullable NodePool nodePool;
    private @Nullable PatternContext patterns;
    private int[] moveStack = {};

    private SearchMemory() {}

    public static SearchMemory of(SearchContext context) {
        return context.kept(SearchMemory.class, SearchMemory::new);
    }

    /** The pattern board, set to {@code position}. */
    public PatternContext patterns(Position position, Weights weights) {
        patterns = patterns != null && patterns.suits(position.rules(), weights)
                ? patterns.load(position)
                : PatternContext.of(position, weights);
        return patterns;
    }

    /** The owner's transposition table. A new owner may take over the least recently used table, which is emptied. */
    public TranspositionTable table(Object owner) {
        TranspositionTable table = tables.remove(owner);
        if (table == null) {
            table = tables.size() < MAX_TABLES
                    ? new TranspositionTable()
                    : Objects.requireNonNull(
                            tables.remove(tables.keySet().iterator().next()));
            table.forget();
        }
        tables.put(owner, table);
        return table;
    }

    /** Room for at least {@code size} moves, in which alpha-beta stacks the move list of each ply. */
    public int[] moveStack(int size) {
        if (moveStack.length < size) {
            moveStack = new int[size];
        }
        return moveStack;
    }

    /** Room for the tree of a Monte Carlo search. */
    public NodePool nodePool() {
        if (nodePool == null) {
            nodePool = new NodePool();
        }
        return nodePool;
    }
}
