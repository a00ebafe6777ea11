package kxo.ai.solver;

/**
 * The solver's transposition table. An entry is three longs: the two halves of a 120-bit position hash, and the
 * relevancy zone. Threads share the table without locks: both halves of the hash are stored XORed with the zone, so a
 * half-written entry matches no position.
 */
final class ProofTable {
    private static final int ENTRY = 3;
    private static final int BUCKET = 2 * ENTRY;
    static final int BUCKET_BYTES = BUCKET * Long.BYTES;

    /**
     * The low byte of an entry's first long. Bit 0 is set if the side to move reaches its goal, which is a win for the
     * attacker and at least a draw for the defender. The other seven bits hold the logarithm of the number of nodes
     * that the proof took.
     */
    private static final long INFO_MASK = 0xFF;

    /** Receives the result of {@link #probe}. A search reuses one instance to avoid allocation. */
    static final class ProbeResult {
        boolean succeeds;
        long zone;
    }

    private final long[] slots;
    final int buckets;

    ProofTable(int buckets) {
        this.buckets = buckets;
        slots = new long[BUCKET * buckets];
    }

    ProofTable grownTo(int size) {
        ProofTable larger = new ProofTable(size);
        for (int at = 0; at < slots.length; at += ENTRY) {
            if (slots[at] != 0) {
                larger.put(slots[at], slots[at + 1], slots[at + 2]);
            }
        }
        return larger;
    }

    private int bucket(long secondKey) {
        return BUCKET * (int) (((secondKey >>> Integer.SIZE) * buckets) >>> Integer.SIZE);
    }

    boolean probe(long key, long secondKey, ProbeResult found) {
        for (int at = bucket(secondKey), end = at + BUCKET; at < end; at += ENTRY) {
            long first = slots[at];
            long zone = slots[at + 2];
            if (first != 0 && ((first ^ zone ^ key) & ~INFO_MASK) == 0 && (slots[at + 1] ^ zone) == secondKey) {
                found.succeeds = (first & 1) != 0;
                found.zone = zone;
                return true;
            }
        }
        return false;
    }

    void store(long key, long secondKey, boolean succeeds, long zone, long work) {
        long info = 2L * (Long.SIZE - Long.numberOfLeadingZeros(work + 1)) + (succeeds ? 1 : 0);
        put(((key ^ zone) & ~INFO_MASK) | info, secondKey ^ zone, zone);
    }

    private void put(long first, long second, long zone) {
        int at = bucket(second ^ zone);
        // A bucket's first entry keeps the proof that took the most nodes, and its second entry is always replaced.
        if ((first & INFO_MASK) >= (slots[at] & INFO_MASK)) {
            System.arraycopy(slots, at, slots, at + ENTRY, ENTRY);
        } else {
            at += ENTRY;
        }
        slots[at] = first;
        slots[at + 1] = second;
        slots[at + 2] = zone;
    }
}
