package kxo.game.board;

import kxo.game.Cell;
import kxo.game.Rules;

/**
 * The rows, columns and diagonals of a board, numbered. Every cell lies on one line in each of four directions, at
 * some place counted from that line's start.
 */
public final class Lines {
    public static final int DIRECTIONS = 4;

    /** No board has more lines than this. */
    public static final int MAX = 6 * Rules.MAX_SIDE;

    private static final int[] RIGHT = {1, 0, 1, -1};
    private static final int[] DOWN = {0, 1, 1, 1};

    private final int[] line;
    private final int[] place;
    private final int[] start;
    private final int[] length;
    private final int[] step = new int[DIRECTIONS];
    private int count;

    public Lines(Rules rules) {
        line = new int[DIRECTIONS * rules.cells()];
        place = new int[line.length];
        // The rows, the columns, and rows + columns - 1 diagonals each way.
        start = new int[3 * (rules.rows() + rules.columns()) - 2];
        length = new int[start.length];
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            step[direction] = DOWN[direction] * rules.columns() + RIGHT[direction];
            for (int index = 0; index < rules.cells(); index++) {
                if (!rules.contains(beside(rules.cell(index), direction, -1))) {
                    trace(rules, index, direction);
                }
            }
        }
    }

    private void trace(Rules rules, int first, int direction) {
        start[count] = first;
        for (Cell cell = rules.cell(first); rules.contains(cell); cell = beside(cell, direction, 1)) {
            line[DIRECTIONS * rules.index(cell) + direction] = count;
            place[DIRECTIONS * rules.index(cell) + direction] = length[count]++;
        }
        count++;
    }

    private static Cell beside(Cell cell, int direction, int steps) {
        return new Cell(cell.column() + steps * RIGHT[direction], cell.row() + steps * DOWN[direction]);
    }

    public int count() {
        return count;
    }

    public int through(int cell, int direction) {
        return line[DIRECTIONS * cell + direction];
    }

    public int place(int cell, int direction) {
        return place[DIRECTIONS * cell + direction];
    }

    public int start(int line) {
        return start[line];
    }

    public int length(int line) {
        return length[line];
    }

    /** The difference between neighbouring cells of a line. */
    public int step(int direction) {
        return step[direction];
    }
}
