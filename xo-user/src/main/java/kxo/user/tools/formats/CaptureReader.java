package kxo.user.tools.formats;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.TreeMap;
import kxo.base.Failure;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Players;
import kxo.game.Rules;
import kxo.protocol.PackedRecord;
import org.jspecify.annotations.Nullable;

/**
 * Finds the games in a capture, which is a saved stream of the kernel module's 16-byte packed records. docs/module.md
 * gives the record layout.
 *
 * <p>The module repeats some records and skips others. Every record holds all the moves of its game so far, so this
 * class only needs to remember the latest record of each board.
 */
final class CaptureReader implements GameSource {

    private static final List<String> AGENTS = List.of("mcts", "negamax", "rl");

    /** The two-bit value of a cell that holds O. An empty cell is 0. */
    private static final int O_CODE = 1;

    private static final int X_CODE = 2;

    /** One decoded packed record. {@code number} is the record's position in the file, counted from 1. */
    private record BoardState(long number, int board, GameRecord game) {
        GameEntry entry() {
            return new GameEntry("record", number, (defaults, notes) -> game);
        }
    }

    private final InputStream in;
    private final ByteBuffer bytes = ByteBuffer.allocate(PackedRecord.BYTES).order(ByteOrder.LITTLE_ENDIAN);

    /** The latest valid record of each board, by board number. */
    private final Map<Integer, BoardState> latest = new TreeMap<>();

    private final Queue<GameEntry> found = new ArrayDeque<>();
    private long recordCount;
    private long invalidRecords;
    private long firstInvalidRecord;
    private String firstInvalidReason = "";
    private boolean ended;
    private boolean truncated;

    CaptureReader(InputStream in) {
        this.in = in;
    }

    @Override
    public @Nullable GameEntry next() throws IOException {
        while (found.isEmpty() && !ended) {
            int length = in.readNBytes(bytes.array(), 0, PackedRecord.BYTES);
            if (length == PackedRecord.BYTES) {
                readRecord();
            } else {
                truncated = length > 0;
                finish();
            }
        }
        return found.poll();
    }

    private void readRecord() {
        recordCount++;
        try {
            updateBoard(decode(bytes.getInt(0), bytes.getInt(4), bytes.getLong(8)));
        } catch (IllegalArgumentException e) {
            if (invalidRecords++ == 0) {
                firstInvalidRecord = recordCount;
                firstInvalidReason = Failure.reason(e);
            }
        }
    }

    /**
     * Decodes one packed record, or throws {@link IllegalArgumentException} if the record is invalid.
     *
     * @param attributes the board number in bits 0-3, the move count in bits 4-8 and the agents in bits 9-12
     * @param cells two bits for each cell, row by row
     * @param packedMoves four bits for each move, which hold the index of the move's cell
     */
    private BoardState decode(int attributes, int cells, long packedMoves) {
        int board = attributes & 0xF;
        int count = (attributes >>> 4) & 0x1F;
        int agents = (attributes >>> 9) & 0xF;
        int firstCell = (int) (packedMoves & 0xF);
        Mark first = ((cells >>> (2 * firstCell)) & 3) == X_CODE ? Mark.X : Mark.O;

        List<Cell> moves = new ArrayList<>();
        int expectedCells = 0;

        for (int ply = 0; ply < count; ply++) {
            int cell = (int) ((packedMoves >>> (4 * ply)) & 0xF);
            moves.add(Rules.KXO.cell(cell));
            expectedCells |= (first.after(ply) == Mark.O ? O_CODE : X_CODE) << (2 * cell);
        }
        if (expectedCells != cells) {
            throw new IllegalArgumentException("its cells contradict its moves");
        }
        if (board >= PackedRecord.BOARDS) {
            throw new IllegalArgumentException(
                    "its board is " + board + ", but the boards are 0 to " + (PackedRecord.BOARDS - 1));
        }

        return new BoardState(recordCount, board, GameRecord.played(Rules.KXO, players(agents), first, moves));
    }

    /** Decodes the four agent bits of a record with the same arithmetic as the kernel module. */
    private static Players players(int agents) {
        String o = AGENTS.get(agents % 3);
        String x = AGENTS.get((agents >> 2) % 3);
        return new Players(o, x.equals(o) ? x + "#2" : x);
    }

    /**
     * Stores a board's new record, and queues any game that has ended. A record that equals the board's previous record
     * is a duplicate, and is skipped. Older records are not compared, because agents may really play the same game
     * twice.
     */
    private void updateBoard(BoardState current) {
        BoardState previous = latest.put(current.board(), current);
        if (previous != null && !continues(previous.game(), current.game())) {
            addIfUnfinished(previous);
        }
        boolean isRepeat = previous != null && previous.game().equals(current.game());
        if (current.game().result().isOver() && !isRepeat) {
            found.add(current.entry());
        }
    }

    private static boolean continues(GameRecord previous, GameRecord current) {
        int length = previous.moves().size();
        return current.players().equals(previous.players())
                && current.first() == previous.first()
                && current.moves().size() >= length
                && current.moves().subList(0, length).equals(previous.moves());
    }

    private void addIfUnfinished(BoardState last) {
        if (!last.game().result().isOver() && !last.game().moves().isEmpty() && !hasAnotherLayout()) {
            found.add(last.entry());
        }
    }

    /**
     * Returns whether most records are invalid, which suggests a fork of the module with a different record layout. A
     * short game in such a file may decode by chance, and must not be reported.
     */
    private boolean hasAnotherLayout() {
        return invalidRecords > recordCount / 2;
    }

    /**
     * Queues the unfinished games at the end of the file. All invalid records are reported in a single message, because
     * a capture from a fork may have thousands.
     */
    private void finish() {
        ended = true;
        latest.values().forEach(this::addIfUnfinished);
        if (invalidRecords > 0) {
            String message = firstInvalidReason + ". In " + Text.grouped(invalidRecords) + " of "
                    + Text.count(recordCount, "packed record")
                    + " the cells contradict the moves or the game is impossible, as from a fork with another layout";
            found.add(GameEntry.damaged("record", firstInvalidRecord, message));
        }
    }

    @Override
    public Optional<String> note() {
        return truncated && !hasAnotherLayout()
                ? Optional.of("the capture was cut in the middle of record " + (recordCount + 1)
                        + "; the records before the cut were read")
                : Optional.empty();
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
