package kxo.base;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Reads lines as people save them: UTF-8, or UTF-16 with a byte order mark; ended by LF, CRLF or CR, or not at all.
 * A line past the limit is given at once, cut short and flagged, and its rest is skipped.
 */
public final class LineReader implements Closeable {
    /** A line without its ending. {@code offset} is where it starts, in bytes, and {@code ended} is false at a bare end of input. */
    public record Line(String text, long number, long offset, boolean tooLong, boolean ended) {}

    private final InputStream in;
    private final int limit;
    private final byte[] buffer = new byte[8192];
    private byte[] line = new byte[256];
    private int next;
    private int filled;
    private long offset;
    private long number;
    private boolean afterCarriageReturn;
    private boolean skipping;
    private @Nullable Charset charset;

    public LineReader(InputStream in, int limit) {
        this.in = in;
        this.limit = limit;
    }

    /** Reads on from {@code line}, which an earlier reader gave. The stream must stand at that line's offset. */
    public LineReader(InputStream in, int limit, Charset charset, long offset, long line) {
        this(in, limit);
        this.charset = charset;
        this.offset = offset;
        this.number = line - 1;
    }

    /** The encoding found at the start of the input. */
    public Charset charset() {
        return charset == null ? UTF_8 : charset;
    }

    /** The next line, or null at the end of the input. */
    public @Nullable Line read() throws IOException {
        if (charset == null) {
            charset = detectCharset();
        }
        boolean wide = !charset.equals(UTF_8);
        boolean littleEndian = charset.equals(StandardCharsets.UTF_16LE);
        int most = wide ? 2 * limit : limit;
        long start = offset;
        int length = 0;

        while (true) {
            int first = nextByte();
            int second = wide ? nextByte() : 0;
            if (first < 0 || second < 0) {
                return length == 0 ? null : finish(length, start, false, false);
            }
            int unit = !wide || littleEndian ? second << 8 | first : first << 8 | second;
            boolean endOfCrlf = afterCarriageReturn && unit == '\n';
            afterCarriageReturn = unit == '\r';
            boolean ending = unit == '\n' || unit == '\r';
            if (endOfCrlf || skipping) {
                skipping &= !ending;
                start = offset;
            } else if (ending || length >= most) {
                skipping = !ending;
                return finish(length, start, skipping, true);
            } else {
                if (length + 2 > line.length) {
                    line = Arrays.copyOf(line, 2 * line.length);
                }
                line[length++] = (byte) first;
                if (wide) {
                    line[length++] = (byte) second;
                }
            }
        }
    }

    private Line finish(int length, long start, boolean tooLong, boolean ended) {
        return new Line(Text.trim(new String(line, 0, length, charset())), ++number, start, tooLong, ended);
    }

    private Charset detectCharset() throws IOException {
        int first = nextByte();
        if (first == 0xFF || first == 0xFE) {
            int second = nextByte();
            if (first + second == 0xFF + 0xFE) {
                return first == 0xFF ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16BE;
            }
            unread(second);
        } else {
            unread(first);
        }
        return UTF_8;
    }

    private void unread(int lastByte) {
        if (lastByte >= 0) {
            next--;
            offset--;
        }
    }

    private int nextByte() throws IOException {
        if (next >= filled) {
            // A terminal reports the end of input once, so remember it.
            filled = filled < 0 ? -1 : in.read(buffer);
            next = 0;
            if (filled <= 0) {
                return -1;
            }
        }
        offset++;
        return buffer[next++] & 0xFF;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
