package kxo.ai.rl;

import java.util.List;
import kxo.game.Cell;
import kxo.game.Rules;
import kxo.game.board.Symmetry;

/**
 * Computes a key that is equal for a position and all its rotations and reflections, so that they share one learned
 * value. The caller keeps one bitboard of the position for each {@link Symmetry}, and the smallest bitboard is the key.
 * The low 16 bits of a bitboard hold the moving side's marks, and the high 16 bits hold the opponent's marks.
 */
final class PositionKeys {
    static final int COUNT = Symmetry.MAX;
    static final int MAX_CELLS = 16;

    /** The bit that each cell maps to under each symmetry, at index {@code COUNT * cell + symmetry}. */
    private final int[] bits = new int[MAX_CELLS * COUNT];

    PositionKeys(Rules rules) {
        List<Symmetry> symmetries = Symmetry.allOf(rules);
        for (int index = 0; index < rules.cells(); index++) {
            Cell cell = rules.cell(index);
            for (int symmetry = 0; symmetry < COUNT; symmetry++) {
                Cell image = symmetries.get(symmetry % symmetries.size()).apply(cell);
                bits[COUNT * index + symmetry] = 1 << rules.index(image);
            }
        }
    }

    /** Returns the key of the position after the side to move marks {@code cell}. The bitboards are not changed. */
    int keyAfter(int[] bitboards, int cell) {
        int least = Integer.MAX_VALUE;
        for (int symmetry = 0; symmetry < COUNT; symmetry++) {
            least = Math.min(least, bitboards[symmetry] | bits[COUNT * cell + symmetry]);
        }
        return least;
    }

    /** Marks {@code cell} for the side to move, in each of the rotated and reflected bitboards. */
    void mark(int[] bitboards, int cell) {
        for (int symmetry = 0; symmetry < COUNT; symmetry++) {
            bitboards[symmetry] |= bits[COUNT * cell + symmetry];
        }
    }

    static void swapSides(int[] bitboards) {
        for (int symmetry = 0; symmetry < COUNT; symmetry++) {
            bitboards[symmetry] = Integer.rotateLeft(bitboards[symmetry], MAX_CELLS);
        }
    }
}
