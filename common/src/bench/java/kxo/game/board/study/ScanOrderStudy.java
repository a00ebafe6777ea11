package kxo.game.board.study;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Large boards that hold one win each. One board is reused: three marks go on, are found, and come off again. */
public class ScanOrderStudy extends Study {
    static final int GOAL = 3;

    @Param({"10", "50", "100"})
    public int size;

    @Param
    public Mix mix;

    private Grid grid;
    private WideBitboard bits;
    private Grid.Segment[] wins;
    private int index;

    @Setup
    public void prepare() {
        grid = new Grid(size, GOAL);
        bits = new WideBitboard(size);
        wins = mix.wins(grid);
    }

    @Benchmark
    public boolean rowsFirst() {
        Grid.Segment win = grid.set(next(), 1);
        boolean found = grid.scanRowsFirst();
        grid.set(win, 0);
        return found;
    }

    @Benchmark
    public boolean columnsFirst() {
        Grid.Segment win = grid.set(next(), 1);
        boolean found = grid.scanColumnsFirst();
        grid.set(win, 0);
        return found;
    }

    @Benchmark
    public boolean lastMove() {
        Grid.Segment win = grid.set(next(), 1);
        boolean found = grid.winsThrough(win.start());
        grid.set(win, 0);
        return found;
    }

    @Benchmark
    public boolean bitboard() {
        Grid.Segment win = flip(next());
        boolean found = bits.hasThree();
        flip(win);
        return found;
    }

    private Grid.Segment next() {
        index = index + 1 == wins.length ? 0 : index + 1;
        return wins[index];
    }

    private Grid.Segment flip(Grid.Segment win) {
        for (int i = 0; i < GOAL; i++) {
            bits.flip(win.start() + i * win.step());
        }
        return win;
    }
}
