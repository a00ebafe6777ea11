package kxo.game.board.study;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The study's 5x5 board, whose only win is the last segment of the last column, and its transpose. */
public class LocalityStudy extends Study {
    static final String BOARD = "OO.../OO.../....O/OO.OO/OO.OO";

    @Param({"false", "true"})
    public boolean transposed;

    private Grid grid;

    @Setup
    public void prepare() {
        grid = transposed ? Grid.parse(BOARD, 3).transposed() : Grid.parse(BOARD, 3);
    }

    @Benchmark
    public boolean rowsFirst() {
        return grid.scanRowsFirst();
    }

    @Benchmark
    public boolean columnsFirst() {
        return grid.scanColumnsFirst();
    }
}
