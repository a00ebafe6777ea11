package kxo.ai.pattern;

import kxo.game.Rules;
import kxo.game.board.Shape;

/**
 * Caches the shapes of whole lines, keyed by the marks on the line. A search meets the same few thousand lines again
 * and again. A cache serves any goal and size, whereas a full table would grow as 4 to the power of twice the goal.
 */
final class ShapeCache {
    /** A word holds the shapes of this many places. */
    static final int PLACES_PER_WORD = Long.SIZE / ShapeCode.BITS;

    /** A line takes two words for each side. */
    static final int WORDS_PER_LINE = 4;

    private static final int SLOT = 1 + WORDS_PER_LINE;

    private final Rules rules;
    private final int indexShift;
    private final long[] slots;

    ShapeCache(Rules rules) {
        this.rules = rules;
        int indexBits = Math.min(15, 4 + 3 * Math.max(rules.columns(), rules.rows()) / 2);
        indexShift = Long.SIZE - indexBits;
        slots = new long[SLOT << indexBits];
    }

    /** Where the words of this line start, for {@link #word}. Good until the next call. */
    int find(int first, int second, int length) {
        long key = (long) length << (2 * Rules.MAX_SIDE) | (long) second << Rules.MAX_SIDE | first;
        int slot = SLOT * (int) ((key * 0x9E3779B97F4A7C15L) >>> indexShift);
        if (slots[slot] != key) {
            slots[slot] = key;
            fill(slot + 1, first, second, length);
            fill(slot + 3, second, first, length);
        }
        return slot + 1;
    }

    long word(int at) {
        return slots[at];
    }

    private void fill(int at, int own, int other, int length) {
        slots[at] = 0;
        slots[at + 1] = 0;
        for (int empty = ~(own | other) & ((1 << length) - 1); empty != 0; empty &= empty - 1) {
            int place = Integer.numberOfTrailingZeros(empty);
            long shape = Shape.at(rules, own, other, length, place);
            slots[at + place / PLACES_PER_WORD] |= shape << (ShapeCode.BITS * (place % PLACES_PER_WORD));
        }
    }
}
