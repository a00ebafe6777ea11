package kxo.user.viewer;

/**
 * Tracks which board is selected, and whether the viewer shows that board alone or the dashboard of all boards. An
 * index is a tile's position on the dashboard, counted from 0. A board's number counts from 1.
 */
final class Selection {
    private int boardCount = 1;
    private int guestBoards;
    private int index;
    private boolean enlarged;

    void setBoards(int count, int guestCount) {
        int watched = board();
        boardCount = Math.max(1, count);
        guestBoards = guestCount;
        // The boards may have moved to other tiles. Keep the same board if it is shown alone, or else the same tile.
        select(enlarged ? Math.floorMod(Math.min(watched, boardCount) - 1 + guestBoards, boardCount) : index);
        enlarged &= boardCount > 1;
    }

    void select(int wanted) {
        index = Math.max(0, Math.min(boardCount - 1, wanted));
    }

    void moveAcross(int steps) {
        select(Math.floorMod(index + steps, boardCount));
    }

    void moveDown(int rows, TileGrid grid) {
        int perRow = enlarged ? 1 : grid.columns();
        int row = index / perRow + rows;
        if (row >= 0 && row <= (boardCount - 1) / perRow) {
            select(index + rows * perRow);
        }
    }

    void movePages(int pages, TileGrid grid) {
        select(index + pages * grid.perPage());
    }

    void enlarge(boolean on) {
        enlarged = on;
    }

    void toggleDashboard() {
        enlarged = showsDashboard();
    }

    boolean showsDashboard() {
        return boardCount > 1 && !enlarged;
    }

    int index() {
        return index;
    }

    int boardCount() {
        return boardCount;
    }

    int board() {
        return boardAt(index);
    }

    /** Returns a tile's board number. The boards of guests (clients that play over a socket) come first. */
    int boardAt(int tileIndex) {
        return Math.floorMod(tileIndex - guestBoards, boardCount) + 1;
    }
}
