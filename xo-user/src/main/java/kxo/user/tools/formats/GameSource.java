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

/** Reads the games of one file in order. The file holds either text or the kernel module's binary records. */
interface GameSource extends Closeable {
    /** The most zero bytes that are skipped at the start of a file. Without a limit, /dev/zero would never end. */
    int MAX_LEADING_ZEROS = 4096;

    /** Returns the next game, which may be damaged, or null at the end of the file. */
    @Nullable
    GameEntry next() throws IOException;

    /** Returns a warning about the file as a whole. Call this method after reading the last game. */
    Optional<String> note();

    static GameSource open(InputStream in) throws IOException {
        return open(in, (text, line) -> {}, true);
    }

    /**
     * Opens a binary capture or a text file. The last two arguments apply only to text.
     *
     * @param otherText receives each line that is not blank, a comment or part of a game, with its line number
     * @param readAhead whether the parser may wait for the next line to see if a game continues. Pass false if the
     *     input comes from a script that waits for an answer to each line
     */
    static GameSource open(InputStream in, ObjLongConsumer<String> otherText, boolean readAhead) throws IOException {
        // A terminal reports end of input only once. AutoCloseInputStream keeps reporting it on later reads.
        InputStream bytes = new BufferedInputStream(
                AutoCloseInputStream.builder().setInputStream(in).get());
        bytes.mark(MAX_LEADING_ZEROS + PackedRecord.BYTES);
        boolean packed = isPacked(bytes, readAhead);
        bytes.reset();
        return packed
                ? new CaptureReader(bytes)
                : new TextSource(new TextLines(bytes), new LogFormat(otherText, readAhead), new FrameFormat(otherText));
    }

    /** Returns whether the input holds binary records, which are recognized by their zero bytes. */
    private static boolean isPacked(InputStream in, boolean readAhead) throws IOException {
        int next = in.read();
        if (next == 0xFE || next == 0xFF) {
            return false; // the byte order mark of UTF-16
        }
        // Leading zeros don't prove that a file is binary, because a crash can leave them in a text log too.
        for (int zeros = 0; next == 0 && zeros < MAX_LEADING_ZEROS; zeros++) {
            next = in.read();
        }
        for (int seen = 1; next > 0 && seen < PackedRecord.BYTES; seen++) {
            boolean awaitsAnswer = !readAhead && (next == '\n' || next == '\r') && in.available() == 0;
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
