package kxo.ai.pattern;

import kxo.game.Rules;
import kxo.game.board.Shape;

/**
 * Caches the {@link Shape} of every cell of a line, keyed by the marks on the line. A search meets the same few
 * thousand lines again and again. A cache works for any rules, whereas a precomputed table would grow exponentially
 * with the goal.
 */
final class ShapeCache {
    /** The number of cells whose shapes fit in one long. */
    static final int PLACES_PER_WORD = Long.SIZE / ShapeCode.BITS;

    /** The number of longs that hold one line's shapes: two for side 0, followed by two for side 1. */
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

    /** Returns the index of a line's shapes, for {@link #word}. The index is valid until the next call. */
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
            int index = Integer.numberOfTrailingZeros(empty);
            long shape = Shape.at(rules, own, other, length, index);
            slots[at + index / PLACES_PER_WORD] |= shape << (ShapeCode.BITS * (index % PLACES_PER_WORD));
        }
    }
}
