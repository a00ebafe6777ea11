package kxo.protocol;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Rules;

/**
 * One 4x4 game in the 16 bytes that today's {@code /dev/kxo} gives: two 32-bit words and one of 64 bits, all little-endian.
 *
 * <pre>
 * attributes   ....vvvv nnnnn bbbb    b: the board, n: the number of moves, v: the two agents
 * cells        pp ... cc bb aa        two bits for each cell, row by row: 0 empty, 1 O, 2 X
 * moves        ... 3333 2222 1111     four bits for each move: its cell, from 0 to 15
 * </pre>
 *
 * @param board from 0 to 8
 */
public record PackedRecord(int board, Algorithm noughts, Algorithm crosses, Mark first, List<Cell> moves) {
    public static final int BYTES = 16;
    public static final int BOARDS = 9;

    /** The kernel module's three agents, with their codes in a record. */
    public enum Algorithm {
        MCTS(0),
        NEGAMAX(1),
        RL(2);

        private final int code;

        Algorithm(int code) {
            this.code = code;
        }
    }

    public byte[] bytes() {
        int cells = 0;
        long order = 0;

        for (int ply = 0; ply < moves.size(); ply++) {
            int cell = Rules.KXO.index(moves.get(ply));
            cells |= (first.after(ply) == Mark.O ? 1 : 2) << (2 * cell);
            // The cast to long matters: Java shifts an int modulo 32, so the ninth move would overwrite the first.
            order |= (long) cell << (4 * ply);
        }
        int attributes = board | (moves.size() << 4) | (agents() << 9);
        return ByteBuffer.allocate(BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(attributes)
                .putInt(cells)
                .putLong(order)
                .array();
    }

    /** Returns the record's four-bit field {@code v}, which holds the codes of both agents. */
    private int agents() {
        // The module reads X's code as (v >> 2) % 3, and O's code as v % 3. With v = 4 * x + low, the value v % 3
        // equals (x + low) % 3. So the low two bits must hold O's code minus X's code, modulo 3.
        return (crosses.code << 2) | Math.floorMod(noughts.code - crosses.code, 3);
    }
}
