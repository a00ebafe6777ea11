package kxo.user.formats;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import kxo.base.LineReader;
import kxo.base.Text;
import org.jspecify.annotations.Nullable;

/** The lines of a text, with one line of look-ahead. Blank lines are skipped, and colour codes are removed. */
final class TextLines implements Closeable {
    /** An SGF file may be all on one line. */
    static final int MAX_LENGTH = 1 << 20;

    private static final Pattern COLOUR = Pattern.compile("\\e\\[[0-9;?]*[A-Za-z]");

    private final LineReader lines;
    private LineReader.@Nullable Line putBack;
    private boolean abandoned;

    TextLines(InputStream in) {
        lines = LineReader.ofText(in, MAX_LENGTH);
    }

    LineReader.@Nullable Line read() throws IOException {
        LineReader.Line line = putBack;
        putBack = null;
        while (!abandoned && (line == null || line.text().isEmpty())) {
            line = lines.read();
            if (line == null) {
                return null;
            }
            line = line.text().indexOf('\033') < 0
                    ? line
                    : with(line, COLOUR.matcher(line.text()).replaceAll(""));
        }
        return abandoned ? null : line;
    }

    /** Puts back the part of a line that was not used. */
    void putBack(LineReader.Line line, int from) {
        putBack = with(line, line.text().substring(from));
    }

    private static LineReader.Line with(LineReader.Line line, String text) {
        return new LineReader.Line(Text.trim(text), line.number(), line.tooLong(), line.ended());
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

    /** Treats the text as ended, after a fault that leaves no safe place to go on from. */
    void abandon() {
        abandoned = true;
    }

    @Override
    public void close() throws IOException {
        lines.close();
    }
}
