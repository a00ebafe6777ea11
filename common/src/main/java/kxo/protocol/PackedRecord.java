package kxo.protocol;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Rules;

/**
 * One 4x4 game in the kernel module's 16-byte format: two 32-bit words and one 64-bit word, all little-endian.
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
        // The kernel module decodes X's agent as (v >> 2) % 3, but O's agent as v % 3, which uses all four bits.
        // Because 4 % 3 is 1, X's code is added to O's code. To cancel that, subtract X's code in the low two bits.
        return (crosses.code << 2) | Math.floorMod(noughts.code - crosses.code, 3);
    }
}
