package kxo.user.screen;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import kxo.game.Mark;

/**
 * The course of a game: a bar for each move, upwards where O is ahead and downwards where X is, and a row of marks below.
 *
 * @param scores what O expects after each move, from 0 to 1
 * @param mistakes the side that made each mistake, by the move's index from zero
 * @param pointer the index of the move to point at
 */
public record ScoreGraph(List<Double> scores, Map<Integer, Mark> mistakes, OptionalInt pointer) {
    private static final int ROWS_A_SIDE = 2;
    static final int HEIGHT = 2 * ROWS_A_SIDE + 1;

    private static final int LABEL_WIDTH = 2;
    private static final int MAX_BAR_WIDTH = 3;

    /** The graph as lines of text, for output that isn't a screen. */
    public List<String> lines(int width, boolean ascii) {
        Canvas canvas = new Canvas(width, HEIGHT, ascii);
        draw(canvas, canvas.area());
        return canvas.toString().lines().toList();
    }

    /** Where there are more moves than columns, a column shows the last of its moves, and any mistake among them. */
    void draw(Canvas canvas, Area area) {
        canvas.pen(area, 0).add(Mark.O);
        canvas.pen(area, 2 * ROWS_A_SIDE - 1).add(Mark.X);
        Area plot = area.beyond(LABEL_WIDTH);
        int moves = scores.size();
        int columns = moves > plot.width()
                ? plot.width()
                : moves * Math.min(MAX_BAR_WIDTH, plot.width() / Math.max(1, moves));
        for (int column = 0; column < columns; column++) {
            int last = ((column + 1) * moves - 1) / columns;
            drawBar(canvas, plot.x() + column, plot.y(), scores.get(last));
        }
        IntUnaryOperator middleOf = move -> plot.x() + (2 * move + 1) * columns / (2 * moves);
        int marks = plot.y() + 2 * ROWS_A_SIDE;
        new TreeMap<>(mistakes)
                .forEach((move, side) -> canvas.put(middleOf.applyAsInt(move), marks, "?", Style.of(side)));
        pointer.stream()
                .filter(move -> move < moves)
                .forEach(move -> canvas.put(middleOf.applyAsInt(move), marks, "^", Style.ACCENT));
    }

    private static void drawBar(Canvas canvas, int x, int top, double score) {
        Mark ahead = score >= 0.5 ? Mark.O : Mark.X;
        long halves = Math.round(Math.abs(2 * score - 1) * 2 * ROWS_A_SIDE);
        canvas.put(x, top + ROWS_A_SIDE - 1, "_", Style.FAINT);
        for (int row = 0; 2L * row < halves; row++) {
            boolean whole = halves >= 2L * row + 2;
            String half = canvas.isAscii() ? (ahead == Mark.O ? "o" : "\"") : ahead == Mark.O ? "▄" : "▀";
            canvas.put(
                    x,
                    ahead == Mark.O ? top + ROWS_A_SIDE - 1 - row : top + ROWS_A_SIDE + row,
                    whole ? "█" : half,
                    Style.of(ahead));
        }
    }
}
