package kxo.ai.rl;

import kxo.game.Cell;
import kxo.game.Rules;

/**
 * A position under each rotation and reflection of its board. A key has the marks of the side that has just moved in
 * its low half and the other side's in its high half; the least of a position's keys stands for all of them.
 */
final class Symmetries {
    static final int COUNT = 8;
    static final int MAX_CELLS = 16;

    /** By cell, then symmetry: the cell's bit in the turned board. */
    private final int[] bits = new int[MAX_CELLS * COUNT];

    Symmetries(Rules rules) {
        for (int index = 0; index < rules.cells(); index++) {
            Cell cell = rules.cell(index);
            for (int symmetry = 0; symmetry < COUNT; symmetry++) {
                int column = (symmetry & 1) == 0 ? cell.column() : rules.columns() - 1 - cell.column();
                int row = (symmetry & 2) == 0 ? cell.row() : rules.rows() - 1 - cell.row();
                boolean transposed = (symmetry & 4) != 0 && rules.columns() == rules.rows();
                bits[COUNT * index + symmetry] =
                        1 << rules.index(transposed ? new Cell(row, column) : new Cell(column, row));
            }
        }
    }

    /** The key of the position after the side in the low halves of {@code views} marks {@code cell}. */
    int keyAfter(int[] views, int cell) {
        int least = Integer.MAX_VALUE;
        for (int symmetry = 0; symmetry < COUNT; symmetry++) {
            least = Math.min(least, views[symmetry] | bits[COUNT * cell + symmetry]);
        }
        return least;
    }

    /** Marks {@code cell} for the side in the low halves. */
    void mark(int[] views, int cell) {
        for (int symmetry = 0; symmetry < COUNT; symmetry++) {
            views[symmetry] |= bits[COUNT * cell + symmetry];
        }
    }

    static void swapSides(int[] views) {
        for (int symmetry = 0; symmetry < COUNT; symmetry++) {
            views[symmetry] = Integer.rotateLeft(views[symmetry], MAX_CELLS);
        }
    }
}
