package kxo.game.board;

import kxo.game.Cell;
import kxo.game.Rules;

/**
 * Numbers the rows, columns and diagonals of a board, which are together called lines. Every cell lies on one line in
 * each of the four directions, and has an index in that line, counted from the line's first cell.
 */
public final class Lines {
    public static final int DIRECTIONS = 4;

    /** An upper bound on the number of lines of any board. */
    public static final int MAX = 6 * Rules.MAX_SIDE;

    private static final int[] RIGHT = {1, 0, 1, -1};
    private static final int[] DOWN = {0, 1, 1, 1};

    private final int[] line;
    private final int[] indexInLine;
    private final int[] start;
    private final int[] length;
    private final int[] step = new int[DIRECTIONS];
    private int count;

    public Lines(Rules rules) {
        line = new int[DIRECTIONS * rules.cells()];
        indexInLine = new int[line.length];
        // A board has its rows, its columns, and rows + columns - 1 diagonals in each of the two diagonal directions.
        start = new int[3 * (rules.rows() + rules.columns()) - 2];
        length = new int[start.length];
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            step[direction] = DOWN[direction] * rules.columns() + RIGHT[direction];
            for (int index = 0; index < rules.cells(); index++) {
                if (!rules.contains(neighbour(rules.cell(index), direction, -1))) {
                    addLine(rules, index, direction);
                }
            }
        }
    }

    private void addLine(Rules rules, int first, int direction) {
        start[count] = first;
        for (Cell cell = rules.cell(first); rules.contains(cell); cell = neighbour(cell, direction, 1)) {
            line[DIRECTIONS * rules.index(cell) + direction] = count;
            indexInLine[DIRECTIONS * rules.index(cell) + direction] = length[count]++;
        }
        count++;
    }

    private static Cell neighbour(Cell cell, int direction, int steps) {
        return new Cell(cell.column() + steps * RIGHT[direction], cell.row() + steps * DOWN[direction]);
    }

    public int count() {
        return count;
    }

    /** Returns the number of the line that passes through {@code cell} in the given direction. */
    public int through(int cell, int direction) {
        return line[DIRECTIONS * cell + direction];
    }

    public int indexInLine(int cell, int direction) {
        return indexInLine[DIRECTIONS * cell + direction];
    }

    public int start(int line) {
        return start[line];
    }

    public int length(int line) {
        return length[line];
    }

    /** Returns the number to add to a cell's index to reach the next cell in the given direction. */
    public int step(int direction) {
        return step[direction];
    }
}
