package kxo.ai.negamax;

import java.time.Duration;
import kxo.ai.Agent;
import kxo.ai.Answer;
import kxo.ai.Budget;
import kxo.game.Position;

/**
 * The alpha-beta agent. It stops at whichever of its limits comes first.
 *
 * @param depth plies
 * @param nodes positions to search
 * @param time zero for no deadline
 * @param memory the most bytes that its table may take
 * @param solveSmall whether it searches to the end, whatever {@code nodes} says, when at most 16 cells are empty
 */
public record Negamax(int depth, long nodes, Duration time, long memory, boolean solveSmall) implements Agent {
    public static final int ANY_DEPTH = Integer.MAX_VALUE;

    public static final long DEFAULT_NODES = 250_000;

    private static final int SMALL = 16;

    private static final long NODES_PER_MILLISECOND = 1000;

    private static final ThreadLocal<Table> TABLE = ThreadLocal.withInitial(Table::new);
    private static final ThreadLocal<int[]> STACK = ThreadLocal.withInitial(() -> new int[0]);

    @Override
    public Answer choose(Position position, long seed) throws InterruptedException {
        Budget.requireUnfinished(position);
        Budget budget = new Budget(solveSmall && empties(position) <= SMALL ? Budget.UNLIMITED : nodes, time);
        Table table = TABLE.get();
        table.reset(tableEntries(position));
        int stackSize = (Search.MAX_PLY + 2) * (position.rules().cells() + 1);
        if (STACK.get().length < stackSize) {
            STACK.set(new int[stackSize]);
        }
        return new Deepening(position, table, STACK.get(), budget, seed).run(depth);
    }

    private static int empties(Position position) {
        return position.rules().cells() - position.plies();
    }

    private int tableEntries(Position position) {
        long expectedNodes = time.isZero() ? nodes : Math.min(nodes, NODES_PER_MILLISECOND * time.toMillis());
        long wanted = empties(position) <= SMALL ? 1L << empties(position) : expectedNodes;
        return (int) Long.highestOneBit(Math.max(1024, Math.min(wanted, memory / Table.ENTRY_BYTES)));
    }
}
