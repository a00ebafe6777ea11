package kxo.ai.textbook;

import java.util.ArrayList;
import java.util.List;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import org.jspecify.annotations.Nullable;

/**
 * A sequence of moves, and the score of the position at its end. The score is for O: positive if O has won, negative if
 * X has won, and 0 for a draw or an unfinished game.
 */
record Line(int score, List<Cell> moves) {
    static Line endingAt(Position position) {
        // A win scores more if more cells are still empty, so that the search prefers a quicker win.
        int size = position.empties() + 1;
        int score = switch (position.outcome()) {
            case O_WON -> size;
            case X_WON -> -size;
            case DRAW, UNFINISHED -> 0;
        };
        return new Line(score, List.of());
    }

    /** Returns a copy of this line with {@code move} added at the start. */
    Line after(Cell move) {
        List<Cell> longer = new ArrayList<>(moves);
        longer.add(0, move);
        return new Line(score, longer);
    }

    boolean isBetterFor(Mark side, @Nullable Line other) {
        return other == null || (side == Mark.O ? score > other.score : score < other.score);
    }
}
