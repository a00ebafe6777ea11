package kxo.ai;

/** The approximate peak memory of one search, in bytes, for transposition tables and for a Monte Carlo tree. */
public record MemoryNeed(long tableBytes, long treeBytes) {
    public static final MemoryNeed NONE = new MemoryNeed(0, 0);

    /** Returns the memory needed to run both searches one after the other in the same {@link SearchContext}. */
    public MemoryNeed max(MemoryNeed other) {
        return new MemoryNeed(Math.max(tableBytes, other.tableBytes), Math.max(treeBytes, other.treeBytes));
    }

    public long bytes() {
        return tableBytes + treeBytes;
    }
}
