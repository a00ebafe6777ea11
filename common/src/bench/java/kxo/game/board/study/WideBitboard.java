package kxo.game.board.study;

/** One side's marks for three in a row, on boards beyond the product's 26 a side. A spare bit ends each row. */
public final class WideBitboard {
    private final int size;
    private final int usedWords;
    private final long[] words;

    public WideBitboard(int size) {
        this.size = size;
        usedWords = size * (size + 1) / Long.SIZE + 1;
        // The array ends with extra zero words, so that a shifted read needs no bounds test.
        words = new long[usedWords + 2 * (size + 2) / Long.SIZE + 2];
    }

    public void flip(int cell) {
        int bit = cell + cell / size;
        words[bit >>> 6] ^= 1L << bit;
    }

    public boolean hasThree() {
        return hasThree(1) || hasThree(size + 1) || hasThree(size + 2) || hasThree(size);
    }

    private boolean hasThree(int step) {
        long runs = 0;
        for (int word = 0; word < usedWords; word++) {
            runs |= words[word] & shifted(word, step) & shifted(word, 2 * step);
        }
        return runs != 0;
    }

    /**
     * Returns 64 bits starting at a bit offset. Java takes shift counts modulo 64, so the upper word is shifted in two
     * steps.
     */
    private long shifted(int word, int bits) {
        int from = word + (bits >>> 6);
        return words[from] >>> bits | words[from + 1] << 1 << ~bits;
    }
}
