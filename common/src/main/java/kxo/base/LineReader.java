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
 * Reads numbered lines, up to a limit of length. A longer line is returned at once, cut short, and the rest of that
 * line is skipped.
 */
public final class LineReader implements Closeable {
    /** A line without its ending or the white space around it. {@code ended} is false for a last line that has no newline. */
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

    /** Looking for a byte order mark blocks, so the decoder is made at the first read, after a person has seen the prompt. */
    private LineReader(InputStream bytes, IOSupplier<Reader> decoder, UnaryOperator<String> trim, int limit) {
        this.bytes = bytes;
        this.decoder = decoder;
        this.trim = trim;
        this.limit = limit;
    }

    /** For sockets and other programs' output. {@code limit} counts characters. */
    public static LineReader ofUtf8(InputStream in, int limit) {
        return new LineReader(in, () -> new InputStreamReader(in, UTF_8), Text::trim, limit);
    }

    /** For text as people save it: UTF-8, or UTF-16 with a byte order mark. UTF-8's own mark is trimmed as white space. */
    public static LineReader ofText(InputStream in, int limit) {
        return new LineReader(in, () -> new InputStreamReader(withoutUtf16(in), UTF_8), Text::trim, limit);
    }

    /** Like {@link #ofText}, but not yet decoded, for a format that names its character set. Each char is one byte. */
    public static LineReader ofBytes(InputStream in, int limit) {
        return new LineReader(in, () -> new InputStreamReader(withoutUtf16(in), ISO_8859_1), String::strip, limit);
    }

    /** The same bytes, except that UTF-16 becomes UTF-8. */
    private static InputStream withoutUtf16(InputStream in) throws IOException {
        BOMInputStream text = BOMInputStream.builder()
                // A terminal reports the end of input once, and this stream remembers that.
                .setInputStream(
                        AutoCloseInputStream.builder().setInputStream(in).get())
                .setByteOrderMarks(ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        return text.hasBOM()
                ? ReaderInputStream.builder()
                        .setReader(new InputStreamReader(text, text.getBOMCharsetName()))
                        .setCharset(UTF_8)
                        .get()
                : text;
    }

    /** The next line, ended by LF, CRLF or CR, or null at the end of the input. */
    public @Nullable Line read() throws IOException {
        StringBuilder text = new StringBuilder();
        while (hasMore()) {
            int start = next;
            while (next < filled && buffer[next] != '\n' && buffer[next] != '\r') {
                next++;
            }
            boolean ended = next < filled;
            boolean endOfCrlf = afterCarriageReturn && next == start && buffer[next] == '\n';
            boolean passedOver = skipping || endOfCrlf;
            text.append(buffer, start, passedOver ? 0 : next - start);
            afterCarriageReturn = ended && buffer[next++] == '\r';
            skipping = !ended && (skipping || text.length() > limit);
            if (!passedOver && (ended || skipping)) {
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
        // A terminal reports the end of input once, so it is not asked again.
        if (next == filled) {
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
