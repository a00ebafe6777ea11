package kxo.ai.pattern;

import java.util.Arrays;
import kxo.game.Rules;

/** Classifies the offset between two cells for move ordering, because good moves often lie near the last two moves. */
public final class Proximity {
    private static final int REACH = 4;

    /**
     * The number of kinds of offset between two cells. Rotated or reflected offsets, such as (1, 2) and (-2, 1), are of
     * the same kind. Kind 0 is used for distant cells, and when there is no earlier move to compare with.
     */
    public static final int KINDS = (REACH + 1) * (REACH + 2) / 2;

    private static final int WIDTH = 2 * Rules.MAX_SIDE;
    private static final int CENTRE = Rules.MAX_SIDE * WIDTH + Rules.MAX_SIDE;
    private static final byte[] KIND = new byte[WIDTH * WIDTH];

    static {
        for (int down = -REACH; down <= REACH; down++) {
            for (int right = -REACH; right <= REACH; right++) {
                KIND[CENTRE + down * WIDTH + right] = (byte) Weights.pairIndex(Math.abs(down), Math.abs(right));
            }
        }
    }

    private final int[] point;

    public Proximity(Rules rules) {
        point = new int[rules.cells()];
        Arrays.setAll(point, cell -> cell / rules.columns() * WIDTH + cell % rules.columns());
    }

    public int kind(int cell, int earlier) {
        return earlier == PatternBoard.NO_CELL ? 0 : KIND[CENTRE + point[cell] - point[earlier]];
    }
}
