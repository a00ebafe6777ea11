package kxo.ai.pattern;

import java.util.Arrays;
import kxo.game.Rules;

/** Classifies the offset between two cells, for move ordering: good moves tend to lie near the last two moves. */
public final class Nearness {
    private static final int REACH = 4;

    /** One kind for each offset within reach, up to symmetry. Kind 0 is "farther, or no such move". */
    public static final int KINDS = (REACH + 1) * (REACH + 2) / 2;

    private static final int WIDTH = 2 * Rules.MAX_SIDE;
    private static final int CENTRE = Rules.MAX_SIDE * WIDTH + Rules.MAX_SIDE;
    private static final byte[] KIND = new byte[WIDTH * WIDTH];

    static {
        for (int down = -REACH; down <= REACH; down++) {
            for (int right = -REACH; right <= REACH; right++) {
                KIND[CENTRE + down * WIDTH + right] = (byte) Weights.pair(Math.abs(down), Math.abs(right));
            }
        }
    }

    private final int[] point;

    public Nearness(Rules rules) {
        point = new int[rules.cells()];
        Arrays.setAll(point, cell -> cell / rules.columns() * WIDTH + cell % rules.columns());
    }

    public int kind(int cell, int earlier) {
        return earlier == PatternBoard.NO_CELL ? 0 : KIND[CENTRE + point[cell] - point[earlier]];
    }
}
