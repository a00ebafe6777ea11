package kxo.ai;

/** The approximate peak memory of one search, in bytes, for transposition tables and for a Monte Carlo tree. */
public record MemoryNeed(long tableBytes, long treeBytes) {
    public static final MemoryNeed NONE = new MemoryNeed(0, 0);

    /** Returns the need of a {@link SearchContext} that runs both searches in turn and reuses its memory. */
    public MemoryNeed max(MemoryNeed other) {
        return new MemoryNeed(Math.max(tableBytes, other.tableBytes), Math.max(treeBytes, other.treeBytes));
    }

    public long bytes() {
        return tableBytes + treeBytes;
    }
}
