package kxo.game;

import kxo.base.Internal;

/**
 * The rules of a game: the board has {@code columns} by {@code rows} cells, and {@code goal} marks in a line win. If
 * {@code exact} is true, a line that is longer than the goal does not win.
 */
public record Rules(int columns, int rows, int goal, boolean exact) {
    /** The maximum number of columns or rows. The limit is 26 because one letter names each column. */
    public static final int MAX_SIDE = 26;

    public static final int MAX_CELLS = MAX_SIDE * MAX_SIDE;

    /** The rules of the kxo kernel module: three in a row on a 4x4 board. */
    public static final Rules KXO = of(4, 4);

    public Rules {
        if (columns < 1 || columns > MAX_SIDE || rows < 1 || rows > MAX_SIDE) {
            throw new IllegalArgumentException(
                    "a board is 1 to " + MAX_SIDE + " cells each way, not " + columns + "x" + rows);
        }
        int longer = Math.max(columns, rows);
        if (goal < 1 || goal > longer) {
            throw new IllegalArgumentException(
                    "on a " + columns + "x" + rows + " board the goal is 1 to " + longer + ", not " + goal);
        }
    }

    /** Returns the rules for a board of this size with its default goal. */
    public static Rules of(int columns, int rows) {
        return new Rules(columns, rows, usualGoal(columns, rows), false);
    }

    /**
     * Returns the default number of marks in a row that win: 3 if the board's longer side has up to 4 cells, 4 if it
     * has up to 7 cells, and otherwise 5. The result never exceeds the length of that side.
     */
    public static int usualGoal(int columns, int rows) {
        int longer = Math.max(columns, rows);
        return Math.min(longer, longer <= 4 ? 3 : longer <= 7 ? 4 : 5);
    }

    public int cells() {
        return columns * rows;
    }

    public boolean contains(Cell cell) {
        return cell.column() >= 0 && cell.column() < columns && cell.row() >= 0 && cell.row() < rows;
    }

    /** Returns the cell's index, counted row by row from zero. */
    public int index(Cell cell) {
        return cell.row() * columns + cell.column();
    }

    public Cell cell(int index) {
        return Cell.of(index % columns, index / columns);
    }

    /** Returns the board's size as text, such as "4x4". */
    public String size() {
        return columns + "x" + rows;
    }

    /** Returns the goal as text, such as "3 in a row". */
    @Internal
    public String describeGoal() {
        return (exact ? "exactly " : "") + goal + " in a row";
    }

    @Override
    public String toString() {
        return size() + ", " + describeGoal();
    }
}
