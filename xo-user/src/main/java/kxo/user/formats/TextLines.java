package kxo.user.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import kxo.base.LineReader;
import kxo.base.Text;
import kxo.game.Rules;
import org.jspecify.annotations.Nullable;

/** The lines of a text, with one line of look-ahead. Blank lines are skipped, and colour codes are removed. */
final class TextLines implements Closeable {
    /** An SGF file may be all on one line. */
    static final int MAX_LENGTH = 1 << 20;

    /** More than the moves of the longest game take. */
    private static final int MAX_JOINED = 16 * Rules.MAX_CELLS;

    private static final Pattern COLOUR = Pattern.compile("\\e\\[[0-9;?]*[A-Za-z]");

    /** @param bytes the line before it was decoded as UTF-8, with one char for each byte */
    record Line(String text, String bytes, long number, boolean tooLong) {
        private static Line of(String bytes, long number, boolean tooLong) {
            return new Line(Text.trim(new String(bytes.getBytes(ISO_8859_1), UTF_8)), bytes, number, tooLong);
        }
    }

    private final LineReader lines;
    private @Nullable Line putBack;
    private boolean abandoned;

    TextLines(InputStream in) {
        lines = LineReader.ofBytes(in, MAX_LENGTH);
    }

    @Nullable
    Line read() throws IOException {
        Line line = putBack;
        putBack = null;
        while (!abandoned && (line == null || line.text().isEmpty())) {
            LineReader.Line next = lines.read();
            if (next == null) {
                return null;
            }
            String bytes = next.text().indexOf('\033') < 0
                    ? next.text()
                    : COLOUR.matcher(next.text()).replaceAll("");
            line = Line.of(bytes, next.number(), next.tooLong());
        }
        return abandoned ? null : line;
    }

    /** Puts back the bytes of a line that were not used. */
    void putBack(Line line, int from) {
        putBack = Line.of(line.bytes().substring(from), line.number(), line.tooLong());
    }

    /** The text of the next line, which stays to be read; empty at the end. */
    String peek() throws IOException {
        putBack = read();
        return putBack == null ? "" : putBack.text();
    }

    List<String> takeWhile(Predicate<String> belongs, int limit) throws IOException {
        List<String> taken = new ArrayList<>();
        while (taken.size() < limit && !peek().isEmpty() && belongs.test(peek())) {
            taken.add(peek());
            putBack = null;
        }
        return taken;
    }

    void skipWhile(Predicate<String> belongs) throws IOException {
        while (!peek().isEmpty() && belongs.test(peek())) {
            putBack = null;
        }
    }

    /** Joins {@code first} and the lines that continue it. {@code continues} is given the text so far and the next line. */
    String join(String first, String separator, BiPredicate<String, String> continues) throws IOException {
        String text = first;
        while (text.length() < MAX_JOINED && !peek().isEmpty() && continues.test(text, peek())) {
            text = String.join(separator, text, peek());
            putBack = null;
        }
        return text;
    }

    /** Treats the text as ended, after a fault that leaves no safe place to go on from. */
    void abandon() {
        abandoned = true;
    }

    @Override
    public void close() throws IOException {
        lines.close();
    }
}
