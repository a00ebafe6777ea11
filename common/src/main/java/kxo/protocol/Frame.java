package kxo.protocol;

import java.util.Arrays;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;

/** Encodes a position as text, in the format of the kernel module's first version. A 4x4 frame has 66 bytes. */
public final class Frame {
    private Frame() {}

    public static byte[] of(Position position) {
        Rules rules = position.rules();
        int width = 2 * rules.columns();
        byte[] frame = new byte[2 + 2 * width * rules.rows()];
        frame[0] = '\n';
        frame[1] = '\n';
        for (int row = 0, at = 2; row < rules.rows(); row++, at += 2 * width) {
            for (int column = 0; column < rules.columns(); column++) {
                frame[at + 2 * column] = (byte) (char)
                        position.at(new Cell(column, row)).map(Mark::symbol).orElse(' ');
                frame[at + 2 * column + 1] = '|';
            }
            Arrays.fill(frame, at + width, at + 2 * width, (byte) '-');
            frame[at + width - 1] = '\n';
            frame[at + 2 * width - 1] = '\n';
        }
        return frame;
    }
}
