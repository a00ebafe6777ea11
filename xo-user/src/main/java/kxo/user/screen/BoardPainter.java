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
        draw(position, moves, Overlay.NONE);
    }

    void draw(Position position, List<Cell> moves, Overlay overlay) {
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
                Optional<Mark> mark = position.at(cell);
                if (mark.isEmpty()) {
                    drawEmpty(cell);
                } else if (line.contains(cell)) {
                    drawMark(
                            cell,
                            mark.get(),
                            moves.indexOf(cell),
                            '*',
                            isStone() ? Style.CURSOR : Style.solid(mark.get()));
                } else if (overlay.threat().contains(cell)) {
                    drawMark(cell, mark.get(), moves.indexOf(cell), '!', Style.THREAT);
                } else {
                    drawMark(cell, mark.get(), moves.indexOf(cell), ' ', styleOf(mark.get()));
                }
            }
        }
        new OverlayPainter(canvas, layout).draw(overlay);
        if (line.isEmpty() && !moves.isEmpty()) {
            Cell last = moves.get(moves.size() - 1);
            Mark mover = position.turn().other();
            frame(last, "━┃", Style.of(mover));
            bracket(last, "[]", overlay.threat().contains(last) ? Style.THREAT : styleOf(mover));
        }
    }

    void drawCursor(Cell cell) {
        frame(cell, "═║", Style.ACCENT);
        bracket(cell, "><", Style.ACCENT);
        if (layout.scale().down <= Scale.MEDIUM.down && layout.shows(cell)) {
            Area inside = layout.areaOf(cell);
            int x = inside.x() + inside.width() / 2;
            canvas.put(x, inside.y(), String.valueOf(canvas.character(x, inside.y())), Style.CURSOR);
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

    private void drawEmpty(Cell cell) {
        Area inside = layout.areaOf(cell);
        canvas.put(inside.x(), inside.y(), layout.scale().hasGrid() ? "" : "·", Style.FAINT);
    }

    /** Whether a mark fills its cell with colour. Larger cells have room for a picture, and smaller ones for a letter. */
    private boolean isStone() {
        return layout.scale().hasGrid() && !layout.scale().hasPictures();
    }

    private Style styleOf(Mark mark) {
        return isStone() ? Style.solid(mark) : Style.of(mark);
    }

    /** {@code flank} stands on both sides of a stone's letter, so that a highlight shows without colour too. */
    private void drawMark(Cell cell, Mark mark, int ply, char flank, Style style) {
        Area inside = layout.areaOf(cell);
        String stone = flank + mark.name() + flank;
        String[] rows = switch (layout.scale()) {
            case VAST, GIANT, HUGE -> scaledMark(mark, inside.width(), inside.height(), canvas.isAscii());
            case LARGE ->
                canvas.isAscii() ? (mark == Mark.O ? BIG_ASCII_O : BIG_ASCII_X) : (mark == Mark.O ? BIG_O : BIG_X);
            case ROOMY -> new String[] {" " + stone + " ", moveNumber(ply)};
            case MEDIUM -> new String[] {stone};
            case SMALL, TINY -> new String[] {mark.name()};
        };
        for (int y = 0; y < rows.length; y++) {
            canvas.put(inside.x(), inside.y() + y, rows[y], style);
        }
    }

    /** Five characters wide. A position that was given without its moves has no numbers. */
    private static String moveNumber(int ply) {
        String number = ply < 0 ? "" : Integer.toString(ply + 1);
        return Text.padRight(Text.padLeft(number, number.length() > 2 ? 4 : 3), 5);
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

    private void frame(Cell cell, String sides, Style style) {
        if (layout.scale().hasGrid() && layout.shows(cell)) {
            Area edge = layout.areaOf(cell).inset(-1, -1);
            canvas.box(edge, sides + corners(edge), style);
        }
    }

    /** Picks out a cell that is one row high. */
    private void bracket(Cell cell, String brackets, Style style) {
        if (layout.scale().down <= Scale.MEDIUM.down && layout.scale() != Scale.TINY && layout.shows(cell)) {
            Area inside = layout.areaOf(cell);
            int middle = inside.x() + inside.width() / 2;
            canvas.put(middle - 1, inside.y(), brackets.substring(0, 1), style);
            canvas.put(middle + 1, inside.y(), brackets.substring(1), style);
        }
    }
}
