package kxo.user.viewer.terminal;

/** A rectangle on the terminal, measured in columns and rows from the top left corner. */
public record Area(int x, int y, int width, int height) {
    public int right() {
        return x + width;
    }

    public int bottom() {
        return y + height;
    }

    public int centreX() {
        return x + width / 2;
    }

    public int centreY() {
        return y + height / 2;
    }

    public Area skipRows(int rows) {
        return new Area(x, y + rows, width, height - rows);
    }

    public Area skipColumns(int columns) {
        return new Area(x + columns, y, width - columns, height);
    }

    /** Returns this area without a margin on all four sides. A negative margin makes the area larger. */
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
