package kxo.game;

import kxo.base.Internal;

/**
 * A board of {@code columns} by {@code rows}, on which {@code goal} marks in a line win. If {@code exact}, a longer
 * line does not win.
 */
public record Rules(int columns, int rows, int goal, boolean exact) {
    /** One letter names a column. */
    public static final int MAX_SIDE = 26;

    public static final int MAX_CELLS = MAX_SIDE * MAX_SIDE;

    /** The game of the kernel module. */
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

    /** A board with the default goal for its size. */
    public static Rules of(int columns, int rows) {
        return new Rules(columns, rows, usualGoal(columns, rows), false);
    }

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

    /** The number of a cell, counted row by row from zero. */
    public int index(Cell cell) {
        return cell.row() * columns + cell.column();
    }

    public Cell cell(int index) {
        return Cell.of(index % columns, index / columns);
    }

    /** Such as "4x4". */
    public String size() {
        return columns + "x" + rows;
    }

    /** Such as "3 in a row". */
    @Internal
    public String describeGoal() {
        return (exact ? "exactly " : "") + goal + " in a row";
    }

    @Override
    public String toString() {
        return size() + ", " + describeGoal();
    }
}
