package kxo.ai.memory;

import kxo.ai.pattern.Weights;
import kxo.game.Rules;
import org.jspecify.annotations.Nullable;

/**
 * The transposition table: fixed in size, with the whole key, a bound and a depth in each entry. Wins are stored as
 * plies from the entry's own position, since the same position is reached at different plies. Threads share it without locks:
 * the key is stored mixed with its entry, so a pair that is half written matches nothing.
 */
public final class TranspositionTable {
    public static final int LOWER = 1;
    public static final int UPPER = 2;
    public static final int EXACT = LOWER | UPPER;

    /** What {@link #probe} gives for a position that isn't there. */
    public static final long MISS = 0;

    public static final int ENTRY_BYTES = 2 * Long.BYTES;

    private static final int GENERATIONS = 1 << 16;

    /** What the entries mean. A selective search's scores would be false proofs of a draw in a full one. */
    public record Subject(Rules rules, Weights weights, boolean selective) {}

    private long[] slots = new long[0];
    private int mask;
    private @Nullable Subject subject;

    /** Each search has a generation. Entries from before the oldest count as empty, so nobody clears megabytes. */
    private int generation;

    private int oldest;

    /** Readies the table for a search, at a size that is a power of two. With {@code keep}, entries stay if they can. */
    public void prepare(int entries, Subject wanted, boolean keep) {
        boolean kept = keep && wanted.equals(subject) && 2 * entries - 4 <= mask;
        if (slots.length < 2 * entries || ++generation == GENERATIONS) {
            slots = new long[2 * entries];
            generation = 1;
            kept = false;
        }
        if (!kept) {
            oldest = generation;
            mask = 2 * entries - 4;
            subject = wanted;
        }
    }

    public void forget() {
        subject = null;
    }

    public long probe(long key) {
        int bucket = (int) key & mask;
        long first = slots[bucket + 1];
        if ((slots[bucket] ^ first) == key && first >>> 48 >= oldest) {
            return first;
        }
        long second = slots[bucket + 3];
        return (slots[bucket + 2] ^ second) == key && second >>> 48 >= oldest ? second : MISS;
    }

    /** The first entry of a bucket keeps this search's deepest result, and the second takes whatever is left. */
    public void store(long key, int move, int score, int bound, int depth) {
        int slot = (int) key & mask;
        long first = slots[slot + 1];
        if (first >>> 48 == generation && (slots[slot] ^ first) != key && depth(first) > depth) {
            slot += 2;
        }
        long entry = (long) generation << 48
                | (long) Math.max(0, depth) << 32
                | (long) (score & 0xFFFF) << 16
                | (long) (move + 1) << 2
                | bound;
        slots[slot] = key ^ entry;
        slots[slot + 1] = entry;
    }

    public static int bound(long entry) {
        return (int) entry & EXACT;
    }

    public static int move(long entry) {
        return ((int) entry >>> 2 & 0x3FFF) - 1;
    }

    public static int score(long entry) {
        return (int) entry >> 16;
    }

    public static int depth(long entry) {
        return (int) (entry >>> 32) & 0xFFFF;
    }
}
