package kxo.user.viewer.board;

/** The sizes at which a board is drawn, from largest to smallest, as the distance from one cell to the next. */
public enum Scale {
    VAST(24, 12),
    GIANT(16, 8),
    HUGE(12, 6),
    LARGE(8, 4),
    ROOMY(6, 3),
    COMPACT(5, 3),
    MEDIUM(4, 2),
    WIDE(3, 1),
    SMALL(2, 1),
    TINY(1, 1);

    final int across;
    final int down;

    Scale(int across, int down) {
        this.across = across;
        this.down = down;
    }

    /** Whether a mark is a picture of several rows. */
    boolean hasPictures() {
        return down >= LARGE.down || this == COMPACT;
    }

    public boolean hasGrid() {
        return down > 1;
    }

    /** The columns before the first cell, for a grid line or the cursor's bracket. */
    int margin() {
        return this == TINY || this == WIDE ? 0 : 1;
    }

    public int width(int columns) {
        return across * columns + margin();
    }

    public int height(int rows) {
        return down * rows + (hasGrid() ? 1 : 0);
    }
}
