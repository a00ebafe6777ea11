package kxo.user.tools.formats;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Players;
import kxo.game.Rules;
import kxo.protocol.PackedRecord;

/**
 * Sixteen bytes of a saved stream, read as the three numbers of a {@link PackedRecord}. The record may be invalid.
 *
 * @param attributes the board number in bits 0-3, the move count in bits 4-8 and the agents in bits 9-12
 * @param cells two bits for each cell, row by row
 * @param moves four bits for each move, which hold the index of the move's cell
 */
record RawRecord(int attributes, int cells, long moves) {
    private static final List<String> AGENTS = List.of("mcts", "negamax", "rl");
    private static final int ATTRIBUTE_BITS = 13;
    private static final int MAX_MOVES = 16;

    // The two-bit values of an occupied cell. An empty cell is 0.
    private static final int O_CODE = 1;
    private static final int X_CODE = 2;

    static RawRecord at(ByteBuffer bytes, int offset) {
        return new RawRecord(bytes.getInt(offset), bytes.getInt(offset + 4), bytes.getLong(offset + 8));
    }

    int board() {
        return attributes & 0xF;
    }

    int moveCount() {
        return (attributes >>> 4) & 0x1F;
    }

    /**
     * Returns whether the fields agree with each other and every unused bit is zero. Sixteen bytes that don't start at
     * a record boundary almost never pass this test.
     */
    boolean isWellFormed() {
        int count = moveCount();
        return !hasUnknownAttributes()
                && board() < PackedRecord.BOARDS
                && (count == MAX_MOVES || (count < MAX_MOVES && moves >>> (4 * count) == 0))
                && cells == cellsAfter(count);
    }

    /**
     * Returns whether the record seems to come from a fork of the kernel module with another bit layout. In such a
     * record the cells agree with the moves, but {@code attributes} has a wrong move count or unknown bits.
     */
    boolean hasForeignAttributes() {
        int marks = Integer.bitCount(cells);
        return marks > 0 && cells == cellsAfter(marks) && (marks != moveCount() || hasUnknownAttributes());
    }

    /** Decodes the game, which may be unfinished. Throws {@link IllegalArgumentException} for an invalid record. */
    GameRecord game() {
        if (cells != cellsAfter(moveCount())) {
            throw new IllegalArgumentException("its cells contradict its moves");
        }
        if (board() >= PackedRecord.BOARDS) {
            throw new IllegalArgumentException(
                    "its board is " + board() + ", but the boards are 0 to " + (PackedRecord.BOARDS - 1));
        }
        if (hasUnknownAttributes()) {
            throw new IllegalArgumentException("it uses bits that the module leaves at zero");
        }
        List<Cell> played = new ArrayList<>();
        for (int ply = 0; ply < moveCount(); ply++) {
            played.add(Rules.KXO.cell(cellIndex(ply)));
        }
        return GameRecord.played(Rules.KXO, players(), first(), played);
    }

    private boolean hasUnknownAttributes() {
        return attributes >>> ATTRIBUTE_BITS != 0;
    }

    private int cellIndex(int ply) {
        return (int) ((moves >>> (4 * ply)) & 0xF);
    }

    private Mark first() {
        return ((cells >>> (2 * cellIndex(0))) & 3) == X_CODE ? Mark.X : Mark.O;
    }

    /** Returns the value that {@link #cells} should have after the first {@code count} moves. */
    private int cellsAfter(int count) {
        Mark first = first();
        int expected = 0;
        for (int ply = 0; ply < count; ply++) {
            expected |= (first.after(ply) == Mark.O ? O_CODE : X_CODE) << (2 * cellIndex(ply));
        }
        return expected;
    }

    /** Decodes the two agents' names from bits 9-12 of the attributes, in the same way as the kernel module does. */
    private Players players() {
        int agents = (attributes >>> 9) & 0xF;
        String o = AGENTS.get(agents % 3);
        String x = AGENTS.get((agents >> 2) % 3);
        return new Players(o, x.equals(o) ? x + "#2" : x);
    }
}
