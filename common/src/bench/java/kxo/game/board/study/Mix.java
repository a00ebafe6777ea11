package kxo.game.board.study;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import kxo.base.Rng;

/** The order in which wins are put on a board, one at a time. */
public enum Mix {
    EVEN,
    MORE_ROWS,
    MORE_COLUMNS;

    private static final long SEED = 43;

    /** Every segment once, and those of the favoured direction twice, after a seeded Fisher-Yates shuffle. */
    public Grid.Segment[] wins(Grid grid) {
        List<Grid.Segment> wins = new ArrayList<>();
        for (Grid.Segment segment : grid.segments()) {
            boolean favoured = (this == MORE_ROWS && segment.direction() == Grid.Direction.ROW)
                    || (this == MORE_COLUMNS && segment.direction() == Grid.Direction.COLUMN);
            wins.addAll(Collections.nCopies(favoured ? 2 : 1, segment));
        }
        int[] order = IntStream.range(0, wins.size()).toArray();
        new Rng(SEED).shuffle(order, order.length);
        return Arrays.stream(order).mapToObj(wins::get).toArray(Grid.Segment[]::new);
    }
}
