package kxo.user.viewer.board;

import java.util.List;
import kxo.base.Lists;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.user.viewer.terminal.Area;
import kxo.user.viewer.terminal.Canvas;
import kxo.user.viewer.terminal.Style;

/** Draws a position at any {@link Scale}. The last move gets an outline, and a winning line is filled with colour. */
public record BoardPainter(Canvas canvas, BoardLayout layout) {
    private static final double MARK_STROKE = 0.15;
    private static final double MARK_RADIUS = 0.72;
    private static final String[] BIG_O = {" ▄▀▀▀▄ ", " █   █ ", " ▀▄▄▄▀ "};
    private static final String[] BIG_X = {" ▀▄ ▄▀ ", "   █   ", " ▄▀ ▀▄ "};
    private static final String[] SMALL_O = {"▄▀▀▄", "▀▄▄▀"};
    private static final String[] SMALL_X = {"▀▄▄▀", "▄▀▀▄"};
    private static final String[] SMALL_ASCII_O = {".--.", "'--'"};
    private static final String[] SMALL_ASCII_X = {" \\/ ", " /\\ "};
    private static final String[] BIG_ASCII_O = {" .---. ", " | O | ", " '---' "};
    private static final String[] BIG_ASCII_X = {"  \\ /  ", "   X   ", "  / \\  "};

    /** Returns the cell that must stay visible: the last move, or the centre of an empty board. */
    public static Cell focus(Rules rules, List<Cell> moves) {
        return moves.isEmpty() ? new Cell(rules.columns() / 2, rules.rows() / 2) : Lists.last(moves);
    }

    public void draw(Position position, List<Cell> moves) {
        draw(position, moves, Overlay.NONE);
    }

    void draw(Position position, List<Cell> moves, Overlay overlay) {
        if (drawsGridLines()) {
            drawGrid();
        }
        if (layout.labelled()) {
            drawLabels();
        }
        List<Cell> line = position.winningCells();
        Cell last = moves.isEmpty() ? null : Lists.last(moves);
        // Give marks that are drawn as letters a coloured background. After a win, only the winning line gets one.
        boolean filled = line.isEmpty() && layout.labelled() && !hasBlockPictures();
        for (int row = layout.first().row(); row <= layout.last().row(); row++) {
            for (int column = layout.first().column(); column <= layout.last().column(); column++) {
                Cell cell = new Cell(column, row);
                Mark mark = position.at(cell).orElse(null);
                if (mark == null) {
                    Area inside = layout.areaOf(cell);
                    canvas.put(inside.centreX(), inside.centreY(), drawsGridLines() ? "" : "·", Style.FAINT);
                } else if (overlay.threat().contains(cell)) {
                    drawMark(cell, mark, moves.indexOf(cell), Style.THREAT);
                } else if (line.contains(cell)) {
                    drawWinningMark(cell, mark, moves.indexOf(cell));
                } else {
                    boolean solid = filled && !cell.equals(last);
                    drawMark(cell, mark, moves.indexOf(cell), solid ? Style.solid(mark) : Style.of(mark));
                }
            }
        }
        new OverlayPainter(canvas, layout).draw(overlay);
        if (line.isEmpty() && last != null && layout.shows(last)) {
            drawOutline(last, position.turn().other());
        }
    }

    private void drawOutline(Cell cell, Mark mark) {
        Area inside = layout.areaOf(cell);
        if (layout.scale().hasGrid()) {
            canvas.box(inside.inset(-1, -1), "━┃┏┓┗┛", Style.of(mark));
        } else if (layout.scale() == Scale.TINY) {
            canvas.put(inside.centreX(), inside.y(), mark.name(), Style.underlined(mark));
        } else {
            canvas.put(inside.centreX() - 1, inside.y(), "[" + mark + "]", Style.of(mark));
        }
    }

    void drawCursor(Cell cell) {
        if (!layout.shows(cell)) {
            return;
        }
        Area inside = layout.areaOf(cell);
        if (layout.scale().hasGrid()) {
            canvas.box(inside.inset(-1, -1), "═║╔╗╚╝", Style.ACCENT);
        }
        if (inside.height() == 1) {
            int x = inside.centreX();
            String under = canvas.character(x, inside.y());
            if (layout.scale() != Scale.TINY) {
                canvas.put(x - 1, inside.y(), "> <", Style.ACCENT);
            }
            canvas.put(x, inside.y(), under, Style.CURSOR);
        }
    }

    /** Returns whether to draw grid lines. A thumbnail, which has no labels, shows a dot in each empty cell instead. */
    private boolean drawsGridLines() {
        return layout.labelled() && layout.scale().hasGrid();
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
        Area grid = layout.grid();
        for (int column = first.column(); column <= layout.last().column(); column++) {
            int x = layout.areaOf(new Cell(column, first.row())).centreX();
            canvas.put(x, grid.y() - 1, String.valueOf(Cell.letter(column)), Style.FAINT);
        }
        int width = BoardLayout.labelWidth(layout.rules());
        for (int row = first.row(); row <= layout.last().row(); row++) {
            int y = layout.areaOf(new Cell(first.column(), row)).centreY();
            canvas.put(grid.x() - width, y, Text.padLeft(Integer.toString(row + 1), width - 1), Style.FAINT);
        }
    }

    private boolean hasBlockPictures() {
        return layout.scale().hasPictures() && !canvas.isAscii();
    }

    private void drawWinningMark(Cell cell, Mark mark, int ply) {
        if (hasBlockPictures()) {
            // A large mark touches the cell's edges, so make its coloured background a little larger than the cell.
            Area filling = layout.areaOf(cell).inset(layout.scale() == Scale.COMPACT ? -1 : 0, 0);
            for (int x = filling.x(); x < filling.right(); x++) {
                boolean belowFilling = "▀█".contains(canvas.character(x, filling.y() - 1));
                canvas.put(x, filling.y() - 1, belowFilling ? "█" : "▄", Style.of(mark));
                canvas.put(x, filling.bottom(), "▀", Style.of(mark));
            }
            canvas.fill(filling, ' ', Style.solid(mark));
        }
        drawMark(cell, mark, ply, Style.solid(mark));
    }

    private void drawMark(Cell cell, Mark mark, int ply, Style style) {
        Area inside = layout.areaOf(cell);
        boolean ascii = canvas.isAscii();
        boolean isO = mark == Mark.O;
        String[] rows = switch (layout.scale()) {
            case VAST, GIANT, HUGE -> scaledMark(mark, inside.width(), inside.height(), ascii);
            case LARGE -> ascii ? (isO ? BIG_ASCII_O : BIG_ASCII_X) : (isO ? BIG_O : BIG_X);
            case COMPACT -> ascii ? (isO ? SMALL_ASCII_O : SMALL_ASCII_X) : (isO ? SMALL_O : SMALL_X);
            case ROOMY -> new String[] {"  " + mark + "  ", moveNumber(ply)};
            case MEDIUM, WIDE -> new String[] {" " + mark + " "};
            case SMALL -> new String[] {mark + " "};
            case TINY -> new String[] {mark.name()};
        };
        for (int y = 0; y < rows.length; y++) {
            canvas.put(inside.x(), inside.y() + y, rows[y], style);
        }
    }

    /** Returns the move's number, centred in five columns. The text is blank if {@code ply} is -1, meaning unknown. */
    private static String moveNumber(int ply) {
        String number = ply < 0 ? "" : Integer.toString(ply + 1);
        return Text.padRight(Text.padLeft(number, number.length() > 2 ? 4 : 3), 5);
    }

    /** Returns a picture of a mark at any size. Each character holds two square pixels, one above the other. */
    private static String[] scaledMark(Mark mark, int width, int height, boolean ascii) {
        String[] rows = new String[height];
        for (int y = 0; y < height; y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < width; x++) {
                boolean top = isPixelSet(mark, offset(x, width, height), offset(2 * y, 2 * height, height));
                boolean bottom = isPixelSet(mark, offset(x, width, height), offset(2 * y + 1, 2 * height, height));
                row.append((ascii ? " \".#" : " ▀▄█").charAt((top ? 1 : 0) + (bottom ? 2 : 0)));
            }
            rows[y] = row.toString();
        }
        return rows;
    }

    /** Returns a pixel's distance from the cell's centre along one axis. A distance of 1 is half the cell's height. */
    private static double offset(int pixel, int pixels, int height) {
        return Math.abs(pixel + 0.5 - pixels / 2.0) / height;
    }

    private static boolean isPixelSet(Mark mark, double x, double y) {
        return mark == Mark.O
                ? Math.abs(Math.hypot(x, y) - MARK_RADIUS) < MARK_STROKE
                : Math.abs(x - y) < MARK_STROKE * Math.sqrt(2) && Math.max(x, y) < MARK_RADIUS + MARK_STROKE;
    }
}
