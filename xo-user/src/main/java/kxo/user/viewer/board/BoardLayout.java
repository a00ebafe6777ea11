package kxo.user.viewer.board;

import java.util.Optional;
import kxo.game.Cell;
import kxo.game.Rules;
import kxo.user.viewer.terminal.Area;

/**
 * Where a board lies on the screen. If the board doesn't fit, only a window of its cells is shown.
 *
 * @param grid the area of the cells and their lines, without the labels
 * @param first the top left cell that is shown
 */
public record BoardLayout(Rules rules, Scale scale, Area grid, Cell first, int columns, int rows, boolean labelled) {
    public static int labelWidth(Rules rules) {
        return rules.rows() < 10 ? 2 : 3;
    }

    /** The width of the whole board with its labels. */
    static int width(Rules rules, Scale scale) {
        return labelWidth(rules) + scale.width(rules.columns());
    }

    static boolean fits(Rules rules, Scale scale, int width, int height) {
        return width(rules, scale) <= width && 1 + scale.height(rules.rows()) <= height;
    }

    /** Lays a board out at the top left of {@code area}, with a window around {@code focus} if one is needed. */
    public static BoardLayout in(Area area, Rules rules, Scale scale, boolean labelled, Cell focus) {
        Area room = labelled ? area.skipRows(1).skipColumns(labelWidth(rules)) : area;
        int columns = Math.max(1, Math.min(rules.columns(), (room.width() - scale.margin()) / scale.across));
        int rows = Math.max(1, Math.min(rules.rows(), (room.height() - scale.height(0)) / scale.down));
        Cell first = new Cell(
                windowStart(focus.column(), columns, rules.columns()), windowStart(focus.row(), rows, rules.rows()));
        return new BoardLayout(
                rules, scale, room.withSize(scale.width(columns), scale.height(rows)), first, columns, rows, labelled);
    }

    /** The window stays centred until the focus leaves it, and then jumps, so that it doesn't shake with every move. */
    private static int windowStart(int focus, int shown, int all) {
        int centred = (all - shown) / 2;
        int jump = Math.max(1, shown / 2);
        int start = centred;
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

    /** The inside of a cell, without its grid lines. */
    Area areaOf(Cell cell) {
        return new Area(
                grid.x() + scale.margin() + scale.across * (cell.column() - first.column()),
                grid.y() + scale.height(0) + scale.down * (cell.row() - first.row()),
                scale.across - scale.margin(),
                Math.max(1, scale.down - 1));
    }

    boolean shows(Cell cell) {
        return cell.column() >= first.column()
                && cell.column() <= last().column()
                && cell.row() >= first.row()
                && cell.row() <= last().row();
    }

    /** The cell under a mouse click. */
    public Optional<Cell> cellAt(int x, int y) {
        Area origin = areaOf(first);
        Cell cell = new Cell(
                first.column() + Math.floorDiv(x - origin.x(), scale.across),
                first.row() + Math.floorDiv(y - origin.y(), scale.down));
        return shows(cell) ? Optional.of(cell) : Optional.empty();
    }
}
