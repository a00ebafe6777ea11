package kxo.base;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.function.UnaryOperator;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.AutoCloseInputStream;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads numbered lines with a limit on their length. A line that exceeds the limit is returned at once, truncated, and
 * the next read skips the rest of that line.
 */
public final class LineReader implements Closeable {
    /**
     * One line of input.
     *
     * @param text the line without its line ending and without surrounding white space
     * @param number the line number, from 1
     * @param ended false for a last line that has no line ending
     */
    public record Line(String text, long number, boolean tooLong, boolean ended) {}

    private final InputStream bytes;
    private final IOSupplier<Reader> decoder;
    private @Nullable Reader in;
    private final UnaryOperator<String> trim;
    private final int limit;
    private final char[] buffer = new char[8192];
    private int next;
    private int filled;
    private long number;
    private boolean afterCarriageReturn;
    private boolean skipping;

    private LineReader(InputStream bytes, IOSupplier<Reader> decoder, UnaryOperator<String> trim, int limit) {
        this.bytes = bytes;
        this.decoder = decoder;
        this.trim = trim;
        this.limit = limit;
    }

    /** Returns a reader of UTF-8, for sockets and other programs' output. {@code limit} is in characters. */
    public static LineReader ofUtf8(InputStream in, int limit) {
        return new LineReader(in, () -> new InputStreamReader(in, UTF_8), Text::trim, limit);
    }

    /** Returns a reader for text files that people save: UTF-8, or UTF-16 with a byte order mark. */
    public static LineReader ofText(InputStream in, int limit) {
        return new LineReader(in, () -> new InputStreamReader(convertUtf16(in), UTF_8), Text::trim, limit);
    }

    /** Like {@link #ofText}, but yields one char for each byte, so that the caller can decode the text later. */
    public static LineReader ofBytes(InputStream in, int limit) {
        return new LineReader(in, () -> new InputStreamReader(convertUtf16(in), ISO_8859_1), String::strip, limit);
    }

    /** Converts the stream to UTF-8 if it starts with a UTF-16 byte order mark. */
    private static InputStream convertUtf16(InputStream in) throws IOException {
        // After Ctrl+D, another read from a terminal would block. AutoCloseInputStream returns end of input instead.
        InputStream source = AutoCloseInputStream.builder().setInputStream(in).get();
        BOMInputStream text = BOMInputStream.builder()
                .setInputStream(source)
                .setByteOrderMarks(ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        if (!text.hasBOM()) {
            return text;
        }
        Reader utf16 = new InputStreamReader(text, text.getBOMCharsetName());
        return ReaderInputStream.builder().setReader(utf16).setCharset(UTF_8).get();
    }

    /** Returns the next line, or null at the end of the input. A line ends with LF, CRLF or CR. */
    public @Nullable Line read() throws IOException {
        StringBuilder text = new StringBuilder();
        while (hasMore()) {
            int start = next;
            while (next < filled && buffer[next] != '\n' && buffer[next] != '\r') {
                next++;
            }
            boolean ended = next < filled;
            boolean endOfCrlf = afterCarriageReturn && next == start && buffer[next] == '\n';
            boolean discard = skipping || endOfCrlf;
            text.append(buffer, start, discard ? 0 : next - start);
            afterCarriageReturn = ended && buffer[next++] == '\r';
            skipping = !ended && (skipping || text.length() > limit);
            if (!discard && (ended || skipping)) {
                return line(text, true);
            }
        }
        return text.isEmpty() ? null : line(text, false);
    }

    private Line line(StringBuilder text, boolean ended) {
        return new Line(
                trim.apply(text.substring(0, Math.min(limit, text.length()))), ++number, text.length() > limit, ended);
    }

    private boolean hasMore() throws IOException {
        // At the end of input, `filled` stays -1. That prevents another read, which would block on a terminal.
        if (next == filled) {
            // Create the decoder only now, because its check for a byte order mark blocks until there is input.
            in = in == null ? decoder.get() : in;
            filled = in.read(buffer);
            next = 0;
        }
        return filled > 0;
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }
}
