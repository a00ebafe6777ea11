package kxo.user.tools.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import kxo.base.LineReader;
import kxo.base.Text;
import kxo.game.Rules;
import org.jspecify.annotations.Nullable;

/** Reads the lines of a text with one line of look-ahead. Skips blank lines and removes ANSI colour codes. */
final class TextLines implements Closeable {
    /** The longest line, in bytes. The limit is high because a whole SGF file may be a single line. */
    static final int MAX_LENGTH = 1 << 20;

    /** The length in characters at which {@link #join} stops joining lines. The longest possible game is shorter. */
    private static final int MAX_JOINED = 16 * Rules.MAX_CELLS;

    private static final Pattern ANSI_ESCAPE = Pattern.compile("\\e\\[[0-9;?]*[A-Za-z]");

    /** A line of input. {@code text} is decoded as UTF-8 and trimmed. {@code bytes} has one char for each raw byte. */
    record Line(String text, String bytes, boolean isUtf8, long number, boolean tooLong) {
        private static Line of(String bytes, long number, boolean tooLong) {
            DecodedText text = DecodedText.of(bytes, UTF_8);
            return new Line(Text.trim(text.text()), bytes, text.valid(), number, tooLong);
        }

        boolean exceeds(int limit) {
            return tooLong || text.length() > limit;
        }
    }

    private final LineReader lines;
    private @Nullable Line next;
    private boolean ended;
    private boolean undecodable;

    TextLines(InputStream in) {
        lines = LineReader.ofBytes(in, MAX_LENGTH);
    }

    /** Returns the text of the next line without consuming the line. Returns "" at the end of the input. */
    String peek() throws IOException {
        while (!ended && (next == null || next.text().isEmpty())) {
            LineReader.Line line = lines.read();
            ended = line == null;
            next = line == null ? null : Line.of(withoutAnsiEscapes(line.text()), line.number(), line.tooLong());
        }
        return ended || next == null ? "" : next.text();
    }

    private static String withoutAnsiEscapes(String line) {
        return line.indexOf('\033') < 0 ? line : ANSI_ESCAPE.matcher(line).replaceAll("");
    }

    /** Consumes and returns the next line. The caller must have called {@link #peek} first. */
    Line take() {
        Line line = takeRaw();
        undecodable |= !line.isUtf8();
        return line;
    }

    /** Consumes the next line without checking that it is UTF-8, because SGF declares its own character set. */
    Line takeRaw() {
        Line line = Objects.requireNonNull(next);
        next = null;
        return line;
    }

    void markUndecodable() {
        undecodable = true;
    }

    Optional<String> note() {
        String note = "the file is not UTF-8, so some bytes are shown in hexadecimal, as in %E9; convert it with iconv";
        return undecodable ? Optional.of(note) : Optional.empty();
    }

    /** Makes the rest of {@code line}, from the byte offset {@code from}, the next line to be read. */
    void putBack(Line line, int from) {
        next = Line.of(line.bytes().substring(from), line.number(), line.tooLong());
    }

    List<String> takeWhile(Predicate<String> condition, int limit) throws IOException {
        List<String> taken = new ArrayList<>();
        while (taken.size() < limit && !peek().isEmpty() && peek().length() < MAX_JOINED && condition.test(peek())) {
            taken.add(take().text());
        }
        return taken;
    }

    void skipWhile(Predicate<String> condition) throws IOException {
        while (!peek().isEmpty() && condition.test(peek())) {
            take();
        }
    }

    /** Appends lines to {@code first} for as long as {@code continues} accepts the text so far and the next line. */
    String join(String first, String separator, BiPredicate<String, String> continues) throws IOException {
        String text = first;
        while (text.length() < MAX_JOINED && !peek().isEmpty() && continues.test(text, peek())) {
            text = String.join(separator, text, take().text());
        }
        return text;
    }

    GameEntry tooLong(Line line, int limit) {
        // Stop if the very first line is too long. Such an input is not text, and may never end, like /dev/zero.
        ended |= line.tooLong() && line.number() == 1;
        return GameEntry.damaged(line.number(), "longer than the limit of " + Text.count(limit, "character"));
    }

    /** Ignores the rest of the input. Called after an error from which the parser can't find the next game. */
    void skipRest() {
        ended = true;
    }

    @Override
    public void close() throws IOException {
        lines.close();
    }
}
