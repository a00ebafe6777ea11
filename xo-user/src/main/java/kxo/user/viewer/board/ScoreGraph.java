package kxo.user.viewer.board;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import kxo.game.Mark;
import kxo.user.viewer.terminal.Area;
import kxo.user.viewer.terminal.Canvas;
import kxo.user.viewer.terminal.Style;

/**
 * The course of a game: for each side, a bar for each move that shows the score which that side could expect.
 *
 * @param scores each side's expected score after each move, from 0 to 1, or NaN where it is not known
 * @param length how many moves the graph leaves room for, so that it grows without being redrawn
 * @param mistakes the side that made each mistake, by the move's index from zero
 * @param pointer the index of the move to point at
 */
public record ScoreGraph(Map<Mark, List<Double>> scores, int length, Map<Integer, Mark> mistakes, OptionalInt pointer) {
    private static final String TITLE = "Chances ";
    private static final int MAX_BAR_WIDTH = 6;
    private static final int PLAIN_ROWS_A_SIDE = 2;

    /** The graph as lines of text, for output that isn't a screen. */
    public List<String> lines(int width, boolean ascii) {
        Canvas canvas = new Canvas(width, height(PLAIN_ROWS_A_SIDE), ascii);
        canvas.put(0, 0, TITLE, Style.PLAIN);
        draw(canvas, canvas.area().skipColumns(TITLE.length()), PLAIN_ROWS_A_SIDE);
        return canvas.toString().lines().toList();
    }

    int height(int rowsASide) {
        return 2 * rowsASide + (mistakes.isEmpty() && pointer.isEmpty() ? 0 : 1);
    }

    /** Where there are more moves than columns, a column shows the last of its moves, and any mistake among them. */
    public void draw(Canvas canvas, Area area, int rowsASide) {
        Area plot = area.skipColumns(2);
        int moves = Math.max(1, length);
        int columns = moves > plot.width() ? plot.width() : moves * Math.min(MAX_BAR_WIDTH, plot.width() / moves);
        scores.forEach((side, expected) -> {
            int bottom = (side == Mark.O ? rowsASide : 2 * rowsASide) - 1;
            canvas.row(area, bottom).add(side);
            for (int column = 0; column < columns; column++) {
                int move = ((column + 1) * moves - 1) / columns;
                double score = move < expected.size() ? expected.get(move) : Double.NaN;
                drawBar(canvas, plot.x() + column, plot.y() + bottom, side, score * rowsASide);
            }
        });
        IntUnaryOperator middleOf = move -> plot.x() + (2 * move + 1) * columns / (2 * moves);
        int marks = plot.y() + 2 * rowsASide;
        new TreeMap<>(mistakes)
                .forEach((move, side) -> canvas.put(middleOf.applyAsInt(move), marks, "?", Style.of(side)));
        pointer.stream()
                .filter(move -> move < moves)
                .forEach(move -> canvas.put(middleOf.applyAsInt(move), marks, "^", Style.ACCENT));
    }

    private static void drawBar(Canvas canvas, int x, int bottom, Mark side, double rows) {
        if (Double.isNaN(rows)) {
            canvas.put(x, bottom, canvas.isAscii() ? "" : "·", Style.FAINT);
            return;
        }
        canvas.putBar(x, bottom, rows, Style.of(side));
    }
}
