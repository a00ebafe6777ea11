package kxo.user.tools.formats;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.function.ObjLongConsumer;
import kxo.protocol.PackedRecord;
import org.apache.commons.io.input.AutoCloseInputStream;
import org.jspecify.annotations.Nullable;

/** The games of one file. {@link #open} chooses the reader once, from the file's first bytes. */
interface GameSource extends Closeable {
    /** How far to look for a byte that isn't zero. There must be a limit, since /dev/zero never ends. */
    int MAX_LEADING_ZEROS = 4096;

    /** The next game, valid or damaged, or null at the end. */
    @Nullable
    GameEntry next() throws IOException;

    /** What a person should know about the file, though it is no fault. Ask after the last game. */
    default Optional<String> note() {
        return Optional.empty();
    }

    static GameSource open(InputStream in) throws IOException {
        return open(in, (text, line) -> {}, true);
    }

    /**
     * Opens a capture or a text. The other arguments matter only for a text.
     *
     * @param otherText is given each line that is not blank, a comment, or part of a game
     * @param looksAhead false if the input comes from a script that waits for an answer to each line. A list or a
     *     history then ends with its line
     */
    static GameSource open(InputStream in, ObjLongConsumer<String> otherText, boolean looksAhead) throws IOException {
        // A terminal reports the end of input once, and the inner stream remembers that.
        InputStream bytes = new BufferedInputStream(
                AutoCloseInputStream.builder().setInputStream(in).get());
        bytes.mark(MAX_LEADING_ZEROS + PackedRecord.BYTES);
        boolean packed = isPacked(bytes, looksAhead);
        bytes.reset();
        return packed
                ? new CaptureReader(bytes)
                : new TextSource(
                        new TextLines(bytes), new LogFormat(otherText, looksAhead), new FrameFormat(otherText));
    }

    /**
     * Every packed record has a zero byte, even in a fork's layout, and text has none unless it is UTF-16. Zeros at the
     * very start prove nothing: they may be an empty board, or a hole that a crash left in a log.
     */
    private static boolean isPacked(InputStream in, boolean looksAhead) throws IOException {
        int next = in.read();
        boolean startsUtf16Mark = next == 0xFE || next == 0xFF;
        if (startsUtf16Mark) {
            return false;
        }
        for (int zeros = 0; next == 0 && zeros < MAX_LEADING_ZEROS; zeros++) {
            next = in.read();
        }
        for (int seen = 1; next > 0 && seen < PackedRecord.BYTES; seen++) {
            boolean awaitsAnswer = !looksAhead && (next == '\n' || next == '\r') && in.available() == 0;
            if (awaitsAnswer) {
                return false;
            }
            next = in.read();
            if (next == 0) {
                return true;
            }
        }
        return false;
    }
}
