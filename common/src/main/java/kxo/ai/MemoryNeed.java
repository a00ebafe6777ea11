package kxo.ai;

/** Roughly the most bytes that one search takes, for alpha-beta's tables and for a Monte Carlo tree. */
public record MemoryNeed(long tableBytes, long treeBytes) {
    public static final MemoryNeed NONE = new MemoryNeed(0, 0);

    /** The need of a {@link SearchContext} that serves both searches: it keeps the larger table and the larger tree. */
    public MemoryNeed and(MemoryNeed other) {
        return new MemoryNeed(Math.max(tableBytes, other.tableBytes), Math.max(treeBytes, other.treeBytes));
    }

    public long bytes() {
        return tableBytes + treeBytes;
    }
}
