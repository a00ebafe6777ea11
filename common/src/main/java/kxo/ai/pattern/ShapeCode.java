package kxo.ai.pattern;

import java.util.stream.IntStream;
import kxo.game.board.Lines;
import kxo.game.board.Shape;

/** Packs a cell's four {@link Shape}s into a 16-bit code, with four bits for each direction. */
public final class ShapeCode {
    static final int BITS = 4;
    static final int MASK = (1 << BITS) - 1;
    static final int COUNT = 1 << (BITS * Lines.DIRECTIONS);

    private ShapeCode() {}

    static IntStream all() {
        return IntStream.range(0, Shape.COUNT * Shape.COUNT * Shape.COUNT * Shape.COUNT)
                .map(ShapeCode::fromDigits);
    }

    private static int fromDigits(int digits) {
        return digits == 0 ? 0 : fromDigits(digits / Shape.COUNT) << BITS | digits % Shape.COUNT;
    }

    public static int shape(int code, int direction) {
        return code >>> (BITS * direction) & MASK;
    }
}
