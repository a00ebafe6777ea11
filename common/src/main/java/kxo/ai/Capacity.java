package kxo.ai;

import java.util.List;
import java.util.function.Consumer;
import kxo.base.Text;

/** Works out, before any game starts, how many searches can run at once without harming the rest of the process. */
public final class Capacity {
    /** More busy threads than this would keep commands and signals waiting for a processor. */
    private static final int SEARCHES_PER_CORE = 4;

    /** Large arrays live in the old generation, which is two thirds of the heap, and so do our other objects. */
    private static final double USABLE_HEAP = 0.6;

    private static final long OTHER_BYTES = 8L << 20;
    private static final long PATTERN_BOARD_BYTES = 3L << 20;

    private Capacity() {}

    /** At most {@code wanted}, and at least one. If it is fewer than wanted, {@code notes} is told why. */
    public static int searches(int wanted, List<AgentFactory> seated, Consumer<String> notes) {
        return searches(
                wanted,
                seated,
                Runtime.getRuntime().maxMemory(),
                Runtime.getRuntime().availableProcessors(),
                notes);
    }

    static int searches(int wanted, List<AgentFactory> seated, long heap, int cores, Consumer<String> notes) {
        MemoryNeed need = seated.stream().map(AgentFactory::memoryNeed).reduce(MemoryNeed.NONE, MemoryNeed::and);
        boolean outside = seated.stream().anyMatch(AgentFactory::isExternal);
        long each = PATTERN_BOARD_BYTES + need.bytes();
        long byMemory = Math.max(1, ((long) (USABLE_HEAP * (double) heap) - OTHER_BYTES) / each);
        // A thread that waits for an outside engine is not busy.
        long byCores = (long) SEARCHES_PER_CORE * cores + (outside ? ProcessLimit.MAX : 0);
        int fitting = (int) Math.min(wanted, Math.min(byMemory, byCores));
        if (fitting < wanted) {
            notes.accept("searching on " + Text.count(fitting, "thread") + ", not " + wanted + ": "
                    + (fitting == byMemory
                            ? "a search may take " + (each >> 20) + " MB of memory, and the Java heap is "
                                    + (heap >> 20) + " MB"
                            : "there are only " + Text.count(cores, "core")));
        }
        return fitting;
    }
}
