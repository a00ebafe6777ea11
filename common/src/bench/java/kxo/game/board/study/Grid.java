package kxo.game.board.study;

import java.util.ArrayList;
import java.util.List;

/** A square board as one byte a cell, with the win checks that look at cells. The product uses none of them. */
public final class Grid {
    public enum Direction {
        /** Left to right. */
        ROW(1, 0),

        /** Top to bottom. */
        COLUMN(0, 1),

        DIAGONAL(1, 1),
        ANTIDIAGONAL(-1, 1);

        final int right;
        final int down;

        Direction(int right, int down) {
            this.right = right;
            this.down = down;
        }
    }

    /** The cells of a possible run: {@code goal} of them, {@code step} apart. */
    public record Segment(Direction direction, int start, int step) {}

    private static final Direction[] ROWS_FIRST = Direction.values();
    private static final Direction[] COLUMNS_FIRST = {
        Direction.COLUMN, Direction.ROW, Direction.DIAGONAL, Direction.ANTIDIAGONAL
    };

    private final int size;
    private final int goal;
    private final byte[] cells;
    private int visited;

    public Grid(int size, int goal) {
        this.size = size;
        this.goal = goal;
        cells = new byte[size * size];
    }

    /** A board from rows joined by slashes. */
    public static Grid parse(String rows, int goal) {
        String marks = rows.replace("/", "");
        Grid grid = new Grid(rows.indexOf('/'), goal);
        for (int cell = 0; cell < marks.length(); cell++) {
            grid.set(cell, marks.charAt(cell) == '.' ? 0 : marks.charAt(cell));
        }
        return grid;
    }

    public Grid transposed() {
        Grid turned = new Grid(size, goal);
        for (int cell = 0; cell < cells.length; cell++) {
            turned.set(cell % size * size + cell / size, cells[cell]);
        }
        return turned;
    }

    /** Sets a cell's mark. The mark 0 empties the cell. */
    public void set(int cell, int mark) {
        cells[cell] = (byte) mark;
    }

    public Segment set(Segment segment, int mark) {
        for (int i = 0; i < goal; i++) {
            set(segment.start() + i * segment.step(), mark);
        }
        return segment;
    }

    public List<Segment> segments() {
        List<Segment> segments = new ArrayList<>();
        for (Direction direction : Direction.values()) {
            for (int row = 0; row < rowLimit(direction); row++) {
                for (int column = firstColumn(direction); column < columnLimit(direction); column++) {
                    segments.add(new Segment(direction, row * size + column, step(direction)));
                }
            }
        }
        return segments;
    }

    public boolean scanRowsFirst() {
        return scan(ROWS_FIRST);
    }

    public boolean scanColumnsFirst() {
        return scan(COLUMNS_FIRST);
    }

    /** How many segments the last scan looked at. */
    public int visited() {
        return visited;
    }

    /** Scans the whole board for a winning run, one direction at a time, and stops at the first run. */
    private boolean scan(Direction[] order) {
        int count = 0;
        for (Direction direction : order) {
            int step = step(direction);
            int rows = rowLimit(direction);
            int from = firstColumn(direction);
            int to = columnLimit(direction);
            for (int row = 0; row < rows; row++) {
                for (int column = from; column < to; column++) {
                    if (isRun(row * size + column, step)) {
                        visited = count + column - from + 1;
                        return true;
                    }
                }
                count += to - from;
            }
        }
        visited = count;
        return false;
    }

    private boolean isRun(int start, int step) {
        byte mark = cells[start];
        if (mark == 0) {
            return false;
        }
        for (int i = 1; i < goal; i++) {
            if (cells[start + i * step] != mark) {
                return false;
            }
        }
        return true;
    }

    /** Walks outwards from one cell, along its four lines. */
    public boolean winsThrough(int cell) {
        int column = cell % size;
        int row = cell / size;
        for (Direction direction : ROWS_FIRST) {
            if (1
                            + reach(column, row, direction.right, direction.down)
                            + reach(column, row, -direction.right, -direction.down)
                    >= goal) {
                return true;
            }
        }
        return false;
    }

    private int reach(int column, int row, int right, int down) {
        byte mark = cells[row * size + column];
        int length = 0;
        for (int x = column + right, y = row + down;
                x >= 0 && x < size && y >= 0 && y < size && cells[y * size + x] == mark;
                x += right, y += down) {
            length++;
        }
        return length;
    }

    private int step(Direction direction) {
        return direction.down * size + direction.right;
    }

    private int rowLimit(Direction direction) {
        return size - direction.down * (goal - 1);
    }

    private int firstColumn(Direction direction) {
        return direction.right < 0 ? goal - 1 : 0;
    }

    private int columnLimit(Direction direction) {
        return direction.right > 0 ? size - goal + 1 : size;
    }
}
