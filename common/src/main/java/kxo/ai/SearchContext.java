package kxo.ai;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import kxo.ai.memory.NodePool;
import kxo.ai.memory.TranspositionTable;
import kxo.ai.pattern.PatternContext;
import kxo.ai.pattern.Weights;
import kxo.game.Position;
import org.jspecify.annotations.Nullable;

/**
 * What a search works with: a clock, a board, tables and a tree. Building these costs more than a small search does, so
 * a context keeps them for the next search, which resets what it uses. One thread uses a context at a time.
 */
public final class SearchContext {
    /** One for each player of a game, so that neither player reads what the other has stored. */
    public static final int MAX_TABLES = 2;

    private final LongSupplier clock;
    private final List<SearchContext> helpers = new ArrayList<>();

    /** By owner, the least recently used first. */
    private final Map<Object, TranspositionTable> tables = new LinkedHashMap<>();

    private @Nullable NodePool nodePool;
    private @Nullable PatternContext patterns;
    private int[] moveStack = {};

    public SearchContext() {
        this(System::nanoTime);
    }

    public SearchContext(LongSupplier nanoClock) {
        clock = nanoClock;
    }

    /** Starts the clock for one search. */
    public Budget start(Limits limits) {
        return new Budget(limits, clock);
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

    /** One context for each worker of a search on several threads. The first is this context. */
    public List<SearchContext> forWorkers(int count) {
        while (helpers.size() < count - 1) {
            helpers.add(new SearchContext(clock));
        }
        return Stream.concat(Stream.of(this), helpers.stream()).limit(count).toList();
    }

    /** Drops all that is kept, for when memory is short. */
    public void clear() {
        helpers.clear();
        tables.clear();
        nodePool = null;
        patterns = null;
        moveStack = new int[0];
    }
}
