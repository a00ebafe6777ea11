package kxo.user.screen;

import java.util.List;
import java.util.Optional;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;

/** Draws a position at any {@link Scale}. Marks and highlights differ in shape, so the board can be read without colour. */
public record BoardPainter(Canvas canvas, BoardLayout layout) {
    private static final double MARK_STROKE = 0.15;
    private static final double MARK_RADIUS = 0.72;
    private static final String[] BIG_O = {" ▄▀▀▀▄ ", " █   █ ", " ▀▄▄▄▀ "};
    private static final String[] BIG_X = {" ▀▄ ▄▀ ", "   █   ", " ▄▀ ▀▄ "};
    private static final String[] BIG_ASCII_O = {" .---. ", " | O | ", " '---' "};
    private static final String[] BIG_ASCII_X = {"  \\ /  ", "   X   ", "  / \\  "};

    /** The cell that a window of the board should hold: the last move, or the centre before there is one. */
    public static Cell focus(Rules rules, List<Cell> moves) {
        return moves.isEmpty() ? new Cell(rules.columns() / 2, rules.rows() / 2) : moves.get(moves.size() - 1);
    }

    /** Draws the board with its winning line if it has one, else with its last move picked out. */
    public void draw(Position position, List<Cell> moves) {
        if (layout.scale().hasGrid()) {
            drawGrid();
        }
        if (layout.labelled()) {
            drawLabels();
        }
        List<Cell> line = position.winningCells();
        for (int row = layout.first().row(); row <= layout.last().row(); row++) {
            for (int column = layout.first().column(); column <= layout.last().column(); column++) {
                Cell cell = new Cell(column, row);
                drawCell(cell, position.at(cell), line.contains(cell));
            }
        }
        if (line.isEmpty() && !moves.isEmpty()) {
            frame(
                    moves.get(moves.size() - 1),
                    "━┃",
                    "[]",
                    Style.of(position.turn().other()));
        }
    }

    void drawCursor(Cell cell) {
        frame(cell, "═║", "><", Style.ACCENT);
        if (!layout.scale().hasPictures() && layout.shows(cell)) {
            Area inside = layout.areaOf(cell);
            int x = inside.x() + inside.width() / 2;
            canvas.put(x, inside.y(), String.valueOf(canvas.character(x, inside.y())), Style.CURSOR);
        }
    }

    void drawLabel(Cell cell, CellLabel label) {
        if (layout.shows(cell)) {
            Area inside = layout.areaOf(cell);
            String text = layout.scale().hasGrid() ? label.full() : String.valueOf(label.brief());
            canvas.put(
                    inside.x() + (inside.width() - text.length() + 1) / 2,
                    inside.y() + inside.height() / 2,
                    text,
                    label.style());
        }
    }

    private void drawGrid() {
        Area grid = layout.grid();
        for (int y = 0; y < grid.height(); y++) {
            boolean ruled = y % layout.scale().down == 0;
            String joints = y == 0 ? "┌┬┐" : y == grid.height() - 1 ? "└┴┘" : ruled ? "├┼┤" : "│││";
            String span = (ruled ? "─" : " ").repeat(layout.scale().across - 1);
            String middle = (span + joints.charAt(1)).repeat(layout.columns() - 1);
            canvas.put(grid.x(), grid.y() + y, joints.charAt(0) + middle + span + joints.charAt(2), Style.FAINT);
        }
    }

    private void drawLabels() {
        Cell first = layout.first();
        for (int column = first.column(); column <= layout.last().column(); column++) {
            Area inside = layout.areaOf(new Cell(column, first.row()));
            canvas.put(
                    inside.x() + inside.width() / 2,
                    layout.grid().y() - 1,
                    String.valueOf(Cell.letter(column)),
                    Style.FAINT);
        }
        int width = BoardLayout.labelWidth(layout.rules());
        for (int row = first.row(); row <= layout.last().row(); row++) {
            Area inside = layout.areaOf(new Cell(first.column(), row));
            canvas.put(
                    layout.grid().x() - width,
                    inside.y() + inside.height() / 2,
                    Text.padLeft(Integer.toString(row + 1), width - 1),
                    Style.FAINT);
        }
    }

    private void drawCell(Cell cell, Optional<Mark> mark, boolean winning) {
        Area inside = layout.areaOf(cell);
        if (mark.isEmpty()) {
            canvas.put(inside.x(), inside.y(), layout.scale().hasGrid() ? "" : "·", Style.FAINT);
            return;
        }
        String[] rows = picture(mark.get(), winning);
        for (int y = 0; y < rows.length; y++) {
            canvas.put(inside.x(), inside.y() + y, rows[y], winning ? Style.line(mark.get()) : Style.of(mark.get()));
        }
    }

    private String[] picture(Mark mark, boolean winning) {
        return switch (layout.scale()) {
            case VAST, GIANT, HUGE ->
                scaledMark(mark, layout.scale().across - 1, layout.scale().down - 1, canvas.isAscii());
            case LARGE ->
                canvas.isAscii() ? (mark == Mark.O ? BIG_ASCII_O : BIG_ASCII_X) : (mark == Mark.O ? BIG_O : BIG_X);
            case MEDIUM -> new String[] {winning ? "*" + mark + "*" : " " + mark + " "};
            case SMALL, TINY -> new String[] {mark.name()};
        };
    }

    /** A mark at any size, drawn with half blocks, which make square pixels. */
    private static String[] scaledMark(Mark mark, int width, int height, boolean ascii) {
        String[] rows = new String[height];
        for (int y = 0; y < height; y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < width; x++) {
                boolean top = isInked(mark, offset(x, width, height), offset(2 * y, 2 * height, height));
                boolean bottom = isInked(mark, offset(x, width, height), offset(2 * y + 1, 2 * height, height));
                row.append((ascii ? " \".#" : " ▀▄█").charAt((top ? 1 : 0) + (bottom ? 2 : 0)));
            }
            rows[y] = row.toString();
        }
        return rows;
    }

    /** A pixel's distance from the middle, where 1 is the top or bottom edge. */
    private static double offset(int pixel, int pixels, int height) {
        return Math.abs(pixel + 0.5 - pixels / 2.0) / height;
    }

    private static boolean isInked(Mark mark, double x, double y) {
        return mark == Mark.O
                ? Math.abs(Math.hypot(x, y) - MARK_RADIUS) < MARK_STROKE
                : Math.abs(x - y) < MARK_STROKE * Math.sqrt(2) && Math.max(x, y) < MARK_RADIUS + MARK_STROKE;
    }

    /** The grid's own joints, which a frame keeps so that no gaps open around it. */
    private String corners(Area edge) {
        StringBuilder joints = new StringBuilder();
        for (int y : new int[] {edge.y(), edge.bottom() - 1}) {
            joints.append(canvas.character(edge.x(), y)).append(canvas.character(edge.right() - 1, y));
        }
        return joints.toString();
    }

    private void frame(Cell cell, String sides, String brackets, Style style) {
        if (!layout.shows(cell)) {
            return;
        }
        Area inside = layout.areaOf(cell);
        if (layout.scale().hasPictures()) {
            Area edge = new Area(inside.x() - 1, inside.y() - 1, inside.width() + 2, inside.height() + 2);
            canvas.box(edge, sides + corners(edge), style);
        } else if (layout.scale() != Scale.TINY) {
            int middle = inside.x() + inside.width() / 2;
            canvas.put(middle - 1, inside.y(), brackets.substring(0, 1), style);
            canvas.put(middle + 1, inside.y(), brackets.substring(1), style);
        }
    }
}
