package kxo.ai.rl;

import java.util.Arrays;
import kxo.base.Failure;
import kxo.game.Rules;

/**
 * Stores the learned value of each position. The value is the expected return, from -1 to 1, for the side that has just
 * moved. An unknown position has the value 0. The values are in a hash table with open addressing, in which each slot
 * packs an int key and a float into one long.
 */
public final class Model {
    private final Rules rules;
    private long[] slots = new long[1 << 10];
    private int size;
    private int limit = Integer.MAX_VALUE;

    /** Creates an empty model. Throws {@link Failure} if the board has too many cells for a table of positions. */
    public Model(Rules rules) {
        if (rules.cells() > PositionKeys.MAX_CELLS) {
            throw new Failure("a " + rules.size() + " board is too large to learn: the limit is "
                    + PositionKeys.MAX_CELLS + " cells, such as 4x4 or 5x3, because the model is a table of positions");
        }
        this.rules = rules;
    }

    public Rules rules() {
        return rules;
    }

    public int size() {
        return size;
    }

    /** Limits the number of positions. At the limit, new positions are ignored, but values can still change. */
    void limitTo(int positions) {
        limit = positions;
    }

    float value(int key) {
        return Float.intBitsToFloat((int) slots[find(key)]);
    }

    void set(int key, float value) {
        int slot = find(key);
        boolean isNew = slots[slot] == 0;
        if (isNew && size >= limit) {
            return;
        }
        slots[slot] = (long) key << Integer.SIZE | Integer.toUnsignedLong(Float.floatToRawIntBits(value));
        if (isNew && ++size > slots.length / 5 * 3) {
            grow();
        }
    }

    int[] keys() {
        return Arrays.stream(slots)
                .filter(slot -> slot != 0)
                .mapToInt(Model::keyOf)
                .sorted()
                .toArray();
    }

    private static int keyOf(long slot) {
        return (int) (slot >>> Integer.SIZE);
    }

    /** Returns the slot that holds {@code key}, or the free slot where the key belongs. */
    private int find(int key) {
        int mask = slots.length - 1;
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> 40) & mask;
        // A free slot is 0. No key is 0, because every stored position has at least one mark.
        while (slots[slot] != 0 && keyOf(slots[slot]) != key) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        long[] old = slots;
        slots = new long[2 * old.length];
        for (long entry : old) {
            if (entry != 0) {
                slots[find(keyOf(entry))] = entry;
            }
        }
    }
}
