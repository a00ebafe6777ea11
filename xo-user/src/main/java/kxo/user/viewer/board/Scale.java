package kxo.user.viewer.board;

/** The sizes of a board, largest first. Each size is the distance from cell to cell, in terminal columns and rows. */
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

    /** Returns whether a mark is drawn as a picture of several rows, instead of as a letter. */
    boolean hasPictures() {
        return down >= LARGE.down || this == COMPACT;
    }

    boolean hasGrid() {
        return down > 1;
    }

    /** Returns the number of terminal columns kept free left of the first cell, for a grid line or the cursor. */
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
