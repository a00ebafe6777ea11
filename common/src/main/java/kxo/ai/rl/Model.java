package kxo.ai.rl;

import java.util.Arrays;
import kxo.base.Failure;
import kxo.game.Rules;

/**
 * The learned values. For a position just after a move, the value is the return that the mover can expect, from -1 to
 * 1. An unseen position is worth 0. The values are in a hash table with open addressing, where each slot packs a key
 * and a float into one long.
 */
public final class Model {
    private final Rules rules;
    private long[] slots = new long[1 << 10];
    private int size;
    private int limit = Integer.MAX_VALUE;

    /** An empty model. A board that is too large to learn is refused with a {@link Failure}. */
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

    /** The number of positions that have a value. */
    public int size() {
        return size;
    }

    /** Once the model has this many positions it takes no new ones, though the values that it has can still change. */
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

    /** The keys that have a value, in rising order. */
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

    /** The key's slot, or the free one where it belongs. No key is zero, as somebody has just moved. */
    private int find(int key) {
        int mask = slots.length - 1;
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> 40) & mask;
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
