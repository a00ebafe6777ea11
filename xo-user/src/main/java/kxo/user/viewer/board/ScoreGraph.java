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
 * Two bar charts, one for each side, that show the side's expected score after each move of a game.
 *
 * @param scores each side's expected score after each move, from 0 to 1, or NaN if the score is unknown
 * @param length the number of moves that the x axis covers, which may be more than have been played
 * @param mistakes the side that made each mistake, by the move's index from 0
 * @param pointer the index of the move to mark with "^"
 */
public record ScoreGraph(Map<Mark, List<Double>> scores, int length, Map<Integer, Mark> mistakes, OptionalInt pointer) {
    private static final String TITLE = "Chances ";
    private static final int MAX_BAR_WIDTH = 6;
    private static final int PLAIN_WIDTH = 76;
    private static final int PLAIN_ROWS_PER_SIDE = 2;

    public List<String> lines(boolean ascii) {
        Canvas canvas = new Canvas(PLAIN_WIDTH, height(PLAIN_ROWS_PER_SIDE), ascii);
        canvas.put(0, 0, TITLE, Style.PLAIN);
        draw(canvas, canvas.area().skipColumns(TITLE.length()), PLAIN_ROWS_PER_SIDE);
        return canvas.toString().lines().toList();
    }

    int height(int rowsPerSide) {
        return 2 * rowsPerSide + (mistakes.isEmpty() && pointer.isEmpty() ? 0 : 1);
    }

    public void draw(Canvas canvas, Area area, int rowsPerSide) {
        Area plot = area.skipColumns(2);
        int moves = Math.max(1, length);
        int columns = moves > plot.width() ? plot.width() : moves * Math.min(MAX_BAR_WIDTH, plot.width() / moves);
        scores.forEach((side, expected) -> {
            int bottom = (side == Mark.O ? rowsPerSide : 2 * rowsPerSide) - 1;
            canvas.row(area, bottom).add(side);
            for (int column = 0; column < columns; column++) {
                // In a narrow graph, several moves share a column. The column then shows the last of those moves.
                int move = ((column + 1) * moves - 1) / columns;
                double score = move < expected.size() ? expected.get(move) : Double.NaN;
                drawBar(canvas, plot.x() + column, plot.y() + bottom, side, score * rowsPerSide);
            }
        });
        IntUnaryOperator middleOf = move -> plot.x() + (2 * move + 1) * columns / (2 * moves);
        int marks = plot.y() + 2 * rowsPerSide;
        new TreeMap<>(mistakes)
                .forEach((move, side) -> canvas.put(middleOf.applyAsInt(move), marks, "?", Style.of(side)));
        pointer.stream()
                .filter(move -> move < moves)
                .forEach(move -> canvas.put(middleOf.applyAsInt(move), marks, "^", Style.ACCENT));
    }

    private static void drawBar(Canvas canvas, int x, int bottom, Mark side, double rows) {
        if (Double.isNaN(rows)) {
            canvas.put(x, bottom, canvas.isAscii() ? "" : "·", Style.FAINT);
        } else {
            canvas.putBar(x, bottom, rows, Style.of(side));
        }
    }
}
