package kxo.user.viewer.board;

import java.util.Optional;
import kxo.game.Cell;
import kxo.game.Rules;
import kxo.user.viewer.terminal.Area;

/**
 * The position and size of a board on the screen. If the board doesn't fit, only a viewport of {@code columns} by
 * {@code rows} cells is shown, whose top left cell is {@code first}.
 *
 * @param grid the area of the cells and the grid lines, without the row and column labels
 */
public record BoardLayout(Rules rules, Scale scale, Area grid, Cell first, int columns, int rows, boolean labelled) {
    static int labelWidth(Rules rules) {
        return rules.rows() < 10 ? 2 : 3;
    }

    /** Returns the width of the whole board with its row labels, in terminal columns. */
    static int width(Rules rules, Scale scale) {
        return labelWidth(rules) + scale.width(rules.columns());
    }

    /** Places a board at the top left of {@code area}. The viewport always includes {@code focus}. */
    public static BoardLayout in(Area area, Rules rules, Scale scale, boolean labelled, Cell focus) {
        Area room = labelled ? area.skipRows(1).skipColumns(labelWidth(rules)) : area;
        int columns = Math.max(1, Math.min(rules.columns(), (room.width() - scale.margin()) / scale.across));
        int rows = Math.max(1, Math.min(rules.rows(), (room.height() - scale.height(0)) / scale.down));
        int left = viewportStart(focus.column(), columns, rules.columns());
        int top = viewportStart(focus.row(), rows, rules.rows());
        Area grid = room.withSize(scale.width(columns), scale.height(rows));
        return new BoardLayout(rules, scale, grid, new Cell(left, top), columns, rows, labelled);
    }

    /** Returns the first visible column or row. The viewport is centred unless that would hide {@code focus}. */
    private static int viewportStart(int focus, int shown, int all) {
        int start = (all - shown) / 2;
        // Shift the viewport in steps of half its size, so that it doesn't scroll with every move.
        int jump = Math.max(1, shown / 2);
        while (focus < start) {
            start -= jump;
        }
        while (focus >= start + shown) {
            start += jump;
        }
        return Math.max(0, Math.min(all - shown, start));
    }

    public boolean isWhole() {
        return columns == rules.columns() && rows == rules.rows();
    }

    public Cell last() {
        return new Cell(first.column() + columns - 1, first.row() + rows - 1);
    }

    /** Returns the screen area of a cell, without its grid lines. */
    Area areaOf(Cell cell) {
        int x = grid.x() + scale.margin() + scale.across * (cell.column() - first.column());
        int y = grid.y() + scale.height(0) + scale.down * (cell.row() - first.row());
        return new Area(x, y, scale.across - scale.margin(), Math.max(1, scale.down - 1));
    }

    boolean shows(Cell cell) {
        return new Area(first.column(), first.row(), columns, rows).contains(cell.column(), cell.row());
    }

    Optional<Cell> cellAt(int x, int y) {
        Area origin = areaOf(first);
        int column = first.column() + Math.floorDiv(x - origin.x(), scale.across);
        int row = first.row() + Math.floorDiv(y - origin.y(), scale.down);
        Cell cell = new Cell(column, row);
        return shows(cell) ? Optional.of(cell) : Optional.empty();
    }
}
