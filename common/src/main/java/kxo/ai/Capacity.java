package kxo.ai;

import java.util.List;
import java.util.function.Consumer;
import kxo.base.Text;

/** Calculates how many searches can run at once without exhausting the heap or overloading the CPUs. */
public final class Capacity {
    /** The limit on search threads for each core. With more, commands and signals would wait too long for a CPU. */
    private static final int SEARCHES_PER_CORE = 4;

    /** The fraction of the heap that kxo may fill. Large arrays must fit in the old generation, 2/3 of the heap. */
    private static final double USABLE_HEAP = 0.6;

    private static final long NON_SEARCH_BYTES = 8L << 20;
    private static final long PATTERN_BOARD_BYTES = 3L << 20;

    private Capacity() {}

    /** Returns how many search threads to use. If that is fewer than {@code wanted}, {@code notes} gets the reason. */
    public static int searches(int wanted, List<AgentFactory> agents, Consumer<String> notes) {
        Runtime jvm = Runtime.getRuntime();
        return searches(wanted, agents, jvm.maxMemory(), jvm.availableProcessors(), notes);
    }

    static int searches(int wanted, List<AgentFactory> agents, long heap, int cores, Consumer<String> notes) {
        MemoryNeed need = agents.stream().map(AgentFactory::memoryNeed).reduce(MemoryNeed.NONE, MemoryNeed::max);
        boolean anyExternal = agents.stream().anyMatch(AgentFactory::isExternal);
        long bytesPerSearch = PATTERN_BOARD_BYTES + need.bytes();
        long byMemory = Math.max(1, ((long) (USABLE_HEAP * (double) heap) - NON_SEARCH_BYTES) / bytesPerSearch);
        // Allow extra threads for external agents, because a thread that only waits for a program uses no CPU.
        long byCores = (long) SEARCHES_PER_CORE * cores + (anyExternal ? ProcessLimit.MAX : 0);
        int threads = (int) Math.min(wanted, Math.min(byMemory, byCores));
        if (threads < wanted) {
            String memory = (bytesPerSearch >> 20) + " MB of memory, and the Java heap is " + (heap >> 20) + " MB";
            String cause =
                    threads == byMemory ? "a search may take " + memory : "there are only " + Text.count(cores, "core");
            notes.accept("searching on " + Text.count(threads, "thread") + ", not " + wanted + ": " + cause);
        }
        return threads;
    }
}
