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

/** The lines of a text, with one line of look-ahead. Blank lines are skipped, and colour codes are removed. */
final class TextLines implements Closeable {
    /** An SGF file may be all on one line. */
    static final int MAX_LENGTH = 1 << 20;

    /** More than the moves of the longest game take. */
    private static final int MAX_JOINED = 16 * Rules.MAX_CELLS;

    private static final Pattern COLOUR = Pattern.compile("\\e\\[[0-9;?]*[A-Za-z]");

    /** @param bytes the line before it was decoded as UTF-8, with one char for each byte */
    record Line(String text, String bytes, boolean isUtf8, long number, boolean tooLong) {
        private static Line of(String bytes, long number, boolean tooLong) {
            Decoded text = Decoded.of(bytes, UTF_8);
            return new Line(Text.trim(text.text()), bytes, text.whole(), number, tooLong);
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

    /** The text of the next line, which stays to be taken; empty at the end. */
    String peek() throws IOException {
        while (!ended && (next == null || next.text().isEmpty())) {
            LineReader.Line line = lines.read();
            ended = line == null;
            next = line == null ? null : Line.of(withoutColour(line.text()), line.number(), line.tooLong());
        }
        return ended || next == null ? "" : next.text();
    }

    private static String withoutColour(String line) {
        return line.indexOf('\033') < 0 ? line : COLOUR.matcher(line).replaceAll("");
    }

    /** Takes the line that {@link #peek} has shown. */
    Line take() {
        Line line = takeBytes();
        undecodable |= !line.isUtf8();
        return line;
    }

    /** Like {@link #take}, for a format that decodes the bytes itself. It calls {@link #noteUndecodable} if it can't. */
    Line takeBytes() {
        Line line = Objects.requireNonNull(next);
        next = null;
        return line;
    }

    void noteUndecodable() {
        undecodable = true;
    }

    Optional<String> note() {
        return undecodable
                ? Optional.of("the file is not UTF-8, so some bytes are spelled out, as in %E9; convert it with iconv")
                : Optional.empty();
    }

    /** Puts back the bytes of a line that were not used. */
    void putBack(Line line, int from) {
        next = Line.of(line.bytes().substring(from), line.number(), line.tooLong());
    }

    List<String> takeWhile(Predicate<String> belongs, int limit) throws IOException {
        List<String> taken = new ArrayList<>();
        while (taken.size() < limit && !peek().isEmpty() && peek().length() < MAX_JOINED && belongs.test(peek())) {
            taken.add(take().text());
        }
        return taken;
    }

    void skipWhile(Predicate<String> belongs) throws IOException {
        while (!peek().isEmpty() && belongs.test(peek())) {
            take();
        }
    }

    /** Joins {@code first} and the lines that continue it. {@code continues} is given the text so far and the next line. */
    String join(String first, String separator, BiPredicate<String, String> continues) throws IOException {
        String text = first;
        while (text.length() < MAX_JOINED && !peek().isEmpty() && continues.test(text, peek())) {
            text = String.join(separator, text, take().text());
        }
        return text;
    }

    GameEntry tooLong(Line line, int limit) {
        // An input that starts so is not text, and may never end, as with /dev/zero.
        ended |= line.tooLong() && line.number() == 1;
        return GameEntry.damaged(line.number(), "longer than the limit of " + Text.count(limit, "character"));
    }

    /** Treats the text as ended, after a fault that leaves no safe place to go on from. */
    void abandon() {
        ended = true;
    }

    @Override
    public void close() throws IOException {
        lines.close();
    }
}
