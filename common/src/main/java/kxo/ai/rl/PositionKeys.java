package kxo.ai.rl;

import java.util.List;
import kxo.game.Cell;
import kxo.game.Rules;
import kxo.game.board.Symmetry;

/**
 * Gives a position the same key as its rotations and reflections, so that they share one learned value. The caller
 * keeps {@code views}: the position under each {@link Symmetry}, as an int. A view has the marks of the side that has
 * just moved in its low half, and the other side's marks in its high half. The smallest view is the key.
 */
final class PositionKeys {
    static final int COUNT = Symmetry.MAX;
    static final int MAX_CELLS = 16;

    /** By cell, then symmetry: the bit of the cell's image. */
    private final int[] bits = new int[MAX_CELLS * COUNT];

    PositionKeys(Rules rules) {
        // A board that is not square has only four symmetries, and uses each twice.
        List<Symmetry> symmetries = Symmetry.allOf(rules);
        for (int index = 0; index < rules.cells(); index++) {
            Cell cell = rules.cell(index);
            for (int symmetry = 0; symmetry < COUNT; symmetry++) {
                Cell image = symmetries.get(symmetry % symmetries.size()).apply(cell);
                bits[COUNT * index + symmetry] = 1 << rules.index(image);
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
