package kxo.user.viewer.terminal;

/** A rectangle of character cells. */
public record Area(int x, int y, int width, int height) {
    public int right() {
        return x + width;
    }

    public int bottom() {
        return y + height;
    }

    /** What is left below the first {@code rows} rows. */
    public Area skipRows(int rows) {
        return new Area(x, y + rows, width, height - rows);
    }

    /** What is left to the right of the first {@code columns} columns. */
    public Area skipColumns(int columns) {
        return new Area(x + columns, y, width - columns, height);
    }

    /** What is left inside a margin on every side. */
    public Area inset(int columns, int rows) {
        return new Area(x + columns, y + rows, width - 2 * columns, height - 2 * rows);
    }

    public Area withSize(int newWidth, int newHeight) {
        return new Area(x, y, newWidth, newHeight);
    }

    public boolean contains(int column, int row) {
        return column >= x && column < right() && row >= y && row < bottom();
    }
}
