package kxo.user.viewer;

/** Which board is picked, and whether it is shown large. An index is a place on the dashboard, counted from zero. */
final class Selection {
    private int boardCount = 1;
    private int guestBoards;
    private int index;
    private boolean enlarged;

    /** A board that is shown large stays picked. On the dashboard, the selection keeps its place. */
    void setBoards(int count, int ofGuests) {
        int watched = board();
        boardCount = Math.max(1, count);
        guestBoards = ofGuests;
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

    /** Shows the picked board large, or goes back to the dashboard. */
    void toggleSize() {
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

    /** The number of the picked board. */
    int board() {
        return boardAt(index);
    }

    /** The number of the board at an index. The guests' boards come first. */
    int boardAt(int place) {
        return Math.floorMod(place - guestBoards, boardCount) + 1;
    }
}
