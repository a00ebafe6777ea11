package kxo.ai.memory;

import kxo.ai.pattern.Weights;
import kxo.game.Rules;
import org.jspecify.annotations.Nullable;

/**
 * Remembers searched positions, each with its whole key, best move, score, kind of bound and depth. The size is fixed.
 * Threads share the table without locks: each key is stored XORed with its entry, so a half-written pair matches no
 * position.
 */
public final class TranspositionTable {
    public static final int LOWER = 1;
    public static final int UPPER = 2;
    public static final int EXACT = LOWER | UPPER;

    /** What {@link #probe} gives for a position that isn't there. */
    public static final long MISS = 0;

    public static final int ENTRY_BYTES = 2 * Long.BYTES;

    private static final int GENERATIONS = 1 << 16;

    /**
     * What the entries were searched under. A full search would mistake a selective search's scores for proven draws.
     */
    public record Subject(Rules rules, Weights weights, boolean selective) {}

    private long[] slots = new long[0];
    private int mask;
    private @Nullable Subject subject;

    /**
     * Each search has a generation number. Entries older than {@link #oldest} count as empty, so the array needs no
     * clearing.
     */
    private int generation;

    private int oldest;

    /**
     * Prepares the table for a search. {@code entries} is a power of two. With {@code keep}, the old entries stay if
     * the subject is the same and the table is large enough.
     */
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

    /**
     * A bucket's first entry keeps the deepest result of this search, and its second entry takes every other result.
     */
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
