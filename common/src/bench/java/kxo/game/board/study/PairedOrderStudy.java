package kxo.game.board.study;

import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * The two scan orders in turn within one run, since their difference is smaller than a busy machine's drift between
 * runs. Read the ratio of the counters, not the score.
 */
public class PairedOrderStudy extends Study {
    /**
     * A small board is scanned this many times for each measurement, so that reading the clock takes a negligible part
     * of the time.
     */
    private static final int SMALL_REPEATS = 200;

    /** Time and segments, summed for each order. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Totals {
        public long rowsFirstNanos;
        public long columnsFirstNanos;
        public long rowsFirstSegments;
        public long columnsFirstSegments;

        @Setup(Level.Iteration)
        public void reset() {
            rowsFirstNanos = 0;
            columnsFirstNanos = 0;
            rowsFirstSegments = 0;
            columnsFirstSegments = 0;
        }
    }

    /** A mix at 100 a side, or the 5x5 board. */
    @Param({"EVEN", "MORE_ROWS", "MORE_COLUMNS", "5x5", "5x5-transposed"})
    public String boards;

    private Grid grid;
    private Grid.Segment[] wins;
    private int turn;

    @Setup
    public void prepare() {
        if (boards.startsWith("5x5")) {
            Grid board = Grid.parse(LocalityStudy.BOARD, ScanOrderStudy.GOAL);
            grid = boards.equals("5x5") ? board : board.transposed();
            wins = new Grid.Segment[0];
        } else {
            grid = new Grid(100, ScanOrderStudy.GOAL);
            wins = Mix.valueOf(boards).wins(grid);
        }
    }

    @Benchmark
    public void bothOrders(Totals totals) {
        turn++;
        mark(1);
        // The scan order that runs second finds the processor's caches warm, so the two orders take turns to run first.
        scan(turn % 2 == 0, totals);
        scan(turn % 2 != 0, totals);
        mark(0);
    }

    private void mark(int mark) {
        if (wins.length > 0) {
            grid.set(wins[turn % wins.length], mark);
        }
    }

    private void scan(boolean rowsFirst, Totals totals) {
        long segments = 0;
        long start = System.nanoTime();
        for (int i = wins.length > 0 ? 1 : SMALL_REPEATS; i > 0; i--) {
            segments += (rowsFirst ? grid.scanRowsFirst() : grid.scanColumnsFirst()) ? grid.visited() : 0;
        }
        long nanos = System.nanoTime() - start;
        if (rowsFirst) {
            totals.rowsFirstNanos += nanos;
            totals.rowsFirstSegments += segments;
        } else {
            totals.columnsFirstNanos += nanos;
            totals.columnsFirstSegments += segments;
        }
    }
}
