package kxo.ai.memory;

import kxo.ai.pattern.Weights;
import kxo.game.Rules;
import org.jspecify.annotations.Nullable;

/**
 * A fixed-size hash table of searched positions. An entry holds the best move, the score, the kind of bound and the
 * depth. Threads share the table without locks: each key is stored XORed with its entry, so a half-written key and
 * entry match no position.
 */
public final class TranspositionTable {
    public static final int LOWER = 1;
    public static final int UPPER = 2;
    public static final int EXACT = LOWER | UPPER;

    /** Returned by {@link #probe} when the position is not in the table. */
    public static final long MISS = 0;

    public static final int ENTRY_BYTES = 2 * Long.BYTES;

    private static final int GENERATIONS = 1 << 16;

    /** The settings that the stored scores depend on. */
    public record Settings(Rules rules, Weights weights, boolean selective) {}

    private long[] slots = new long[0];
    private int mask;
    private @Nullable Settings settings;

    /**
     * The number of the current search, which is stored in each new entry. Entries from before the generation
     * {@link #oldestValidGeneration} count as empty, so the array needs no clearing between searches.
     */
    private int generation;

    private int oldestValidGeneration;

    /** Prepares for a search. {@code entries} is a power of two, and {@code keep} asks to keep the old entries. */
    public void prepare(int entries, Settings newSettings, boolean keep) {
        // Old entries are valid only under the same settings. For example, a score of 0 is a proven draw only if the
        // search skipped no moves.
        boolean kept = keep && newSettings.equals(settings) && 2 * entries - 4 <= mask;
        if (slots.length < 2 * entries || ++generation == GENERATIONS) {
            slots = new long[2 * entries];
            generation = 1;
            kept = false;
        }
        if (!kept) {
            oldestValidGeneration = generation;
            mask = 2 * entries - 4;
            settings = newSettings;
        }
    }

    /** Makes the next {@link #prepare} discard all entries. */
    public void invalidate() {
        settings = null;
    }

    public long probe(long key) {
        int bucket = (int) key & mask;
        long first = slots[bucket + 1];
        if ((slots[bucket] ^ first) == key && first >>> 48 >= oldestValidGeneration) {
            return first;
        }
        long second = slots[bucket + 3];
        return (slots[bucket + 2] ^ second) == key && second >>> 48 >= oldestValidGeneration ? second : MISS;
    }

    public void store(long key, int move, int score, int bound, int depth) {
        int slot = (int) key & mask;
        long first = slots[slot + 1];
        // A bucket has two entries. Use the second entry if the first is worth keeping: a deeper result from the
        // current search, for a different position.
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
