package kxo.ai.pattern;

import kxo.game.board.Lines;
import kxo.game.board.Shape;

/** Classifies a move by its {@link Shape}s in all four directions together. A stronger threat has a higher number. */
public final class Threat {
    public static final int NONE = 0;
    public static final int THREE = 1;
    public static final int DOUBLE_THREE = 2;
    public static final int FOUR = 3;
    public static final int FOUR_THREE = 4;

    /** The move creates two ways to win with the next move: an open four, or fours on two lines. */
    public static final int DOUBLE_FOUR = 5;

    public static final int FIVE = 6;

    private static final byte[] BY_CODE = new byte[ShapeCode.COUNT];

    static {
        ShapeCode.all().forEach(code -> BY_CODE[code] = (byte) classify(code));
    }

    private Threat() {}

    static int of(int code) {
        return BY_CODE[code];
    }

    private static int classify(int code) {
        int fours = 0;
        int threes = 0;
        for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
            switch (ShapeCode.shape(code, direction)) {
                case Shape.FIVE -> {
                    return FIVE;
                }
                case Shape.OPEN_FOUR -> fours += 2;
                case Shape.FOUR -> fours++;
                case Shape.OPEN_THREE, Shape.WIDE_THREE -> threes++;
                default -> {}
            }
        }
        if (fours > 0) {
            return fours > 1 ? DOUBLE_FOUR : threes > 0 ? FOUR_THREE : FOUR;
        }
        return Math.min(threes, DOUBLE_THREE);
    }
}
