package kxo.user.tools.formats;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.TreeMap;
import kxo.base.Failure;
import kxo.base.Text;
import kxo.game.GameRecord;
import kxo.protocol.PackedRecord;
import org.jspecify.annotations.Nullable;

/**
 * Finds the games in a capture, which is a saved stream of the kernel module's 16-byte binary records (docs/module.md).
 * The module may send a position twice or not at all, but every record holds all the moves of its game so far.
 *
 * <p>A capture may be cut in the middle of a record, and continue with another capture. Records have no start marker,
 * so this class finds the next record boundary by looking for bytes that make a well-formed record.
 */
final class CaptureReader implements GameSource {
    /** The number of records that are checked for a changed record layout before the first game is returned. */
    private static final int SAMPLE_RECORDS = 4096;

    /** How far to read ahead to find where the next record starts: one truncated record and two whole records. */
    private static final int LOOKAHEAD_BYTES = 3 * PackedRecord.BYTES;

    /** One decoded record. {@code number} is the record's position in the file, counted from 1. */
    private record BoardState(long number, int board, GameRecord game) {
        GameEntry entry() {
            return new GameEntry("record", number, (defaults, notes) -> game);
        }
    }

    private final InputStream in;
    private final ByteBuffer bytes = ByteBuffer.allocate(LOOKAHEAD_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private final Map<Integer, BoardState> latestByBoard = new TreeMap<>();
    private final Queue<GameEntry> found = new ArrayDeque<>();
    private long recordCount;
    private long invalidRecords;
    private long firstInvalidRecord;
    private String firstInvalidReason = "";
    private long foreignRecords;
    private long cuts;
    private long firstCutRecord;
    private boolean ended;
    private boolean refused;

    /** Creates a reader of a stream that supports {@link InputStream#mark}. */
    CaptureReader(InputStream in) {
        this.in = in;
    }

    @Override
    public @Nullable GameEntry next() throws IOException {
        // Read up to SAMPLE_RECORDS ahead to check the record layout, but don't wait for a live stream to send them.
        while (!ended && (found.isEmpty() || (recordCount < SAMPLE_RECORDS && in.available() > 0))) {
            readRecord();
        }
        if (!refused && hasAnotherLayout()) {
            refuse();
        }
        return found.poll();
    }

    /** Consumes one record, which may be truncated, or finishes at the end of the file. */
    private void readRecord() throws IOException {
        int length = peek(PackedRecord.BYTES);
        if (length == 0) {
            finish();
            return;
        }
        recordCount++;
        if (length == PackedRecord.BYTES && !RawRecord.at(bytes, 0).isWellFormed()) {
            length = distanceToNextRecord();
        }
        in.skipNBytes(length);
        if (length == PackedRecord.BYTES) {
            decode(RawRecord.at(bytes, 0));
        } else if (cuts++ == 0) {
            firstCutRecord = recordCount;
        }
    }

    /** Copies up to {@code wanted} bytes into {@link #bytes} without consuming them, and returns their number. */
    private int peek(int wanted) throws IOException {
        in.mark(wanted);
        int length = in.readNBytes(bytes.array(), 0, wanted);
        in.reset();
        return length;
    }

    /** Returns how many bytes of a malformed record to consume: up to the next well-formed record, and at most 16. */
    private int distanceToNextRecord() throws IOException {
        int length = peek(LOOKAHEAD_BYTES);
        for (int offset = 1; offset < PackedRecord.BYTES; offset++) {
            // A record with no moves may be just stray zero bytes, so accept it only if another record follows.
            if (isRecordAt(offset, length)
                    && (RawRecord.at(bytes, offset).moveCount() > 0
                            || isRecordAt(offset + PackedRecord.BYTES, length))) {
                return offset;
            }
        }
        return PackedRecord.BYTES;
    }

    private boolean isRecordAt(int offset, int length) {
        return offset + PackedRecord.BYTES <= length
                && RawRecord.at(bytes, offset).isWellFormed();
    }

    private void decode(RawRecord raw) {
        try {
            updateBoard(new BoardState(recordCount, raw.board(), raw.game()));
        } catch (IllegalArgumentException e) {
            if (raw.hasForeignAttributes()) {
                foreignRecords++;
            }
            if (invalidRecords++ == 0) {
                firstInvalidRecord = recordCount;
                firstInvalidReason = Failure.reason(e);
            }
        }
    }

    private void updateBoard(BoardState current) {
        BoardState previous = latestByBoard.put(current.board(), current);
        if (previous != null && !continues(previous.game(), current.game())) {
            addIfUnfinished(previous);
        }
        // Only consecutive records of a board count as duplicates, because agents may really play the same game twice.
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
        if (!last.game().result().isOver() && !last.game().moves().isEmpty() && !isMostlyInvalid()) {
            found.add(last.entry());
        }
    }

    private boolean isMostlyInvalid() {
        // If most records are invalid, the capture probably has a different record layout. The few records that still
        // decode are then valid only by chance.
        return invalidRecords > recordCount / 2;
    }

    /** Returns whether the capture seems to come from a modified kernel module with a different record layout. */
    private boolean hasAnotherLayout() {
        // Look for two signs: many records with fields in unexpected places, or many truncated records.
        // If a module writes records longer than 16 bytes, the extra bytes look like truncated records.
        return (foreignRecords >= 3 && foreignRecords > recordCount / 50) || (cuts >= 8 && cuts > recordCount * 0.4);
    }

    private void refuse() {
        refused = true;
        ended = true;
        found.clear();
        String cause = "the capture has another layout than the module's, as from a fork: "
                + Text.grouped(invalidRecords + cuts) + " of the first " + Text.count(recordCount, "packed record")
                + " don't fit, so the others may name the wrong agents";
        found.add(GameEntry.damaged("record", foreignRecords > cuts ? firstInvalidRecord : firstCutRecord, cause));
    }

    private void finish() {
        ended = true;
        latestByBoard.values().forEach(this::addIfUnfinished);
        // All invalid records share one message, because a capture from a fork of the module may have thousands.
        if (invalidRecords > 0) {
            String message = firstInvalidReason + ". In " + Text.grouped(invalidRecords) + " of "
                    + Text.count(recordCount, "packed record")
                    + " the cells contradict the moves or the game is impossible"
                    + (isMostlyInvalid() ? ", as from a fork with another layout" : "");
            found.add(GameEntry.damaged("record", firstInvalidRecord, message));
        }
    }

    @Override
    public Optional<String> note() {
        if (cuts == 0 || refused || isMostlyInvalid()) {
            return Optional.empty();
        }
        String others = cuts == 1 ? "" : " and of " + Text.count(cuts - 1, "later record");
        return Optional.of("the capture was cut in the middle of record " + firstCutRecord + others
                + "; the whole records were read");
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
