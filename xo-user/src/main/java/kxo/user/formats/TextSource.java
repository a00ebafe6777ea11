package kxo.user.formats;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * The games of a text. The first line decides the format, which holds while its games follow one another. Only in a
 * log, or in files that were joined, is the format chosen again.
 */
final class TextSource implements GameSource {
    private static final List<TextFormat> FORMATS =
            List.of(new SgfFormat(), new PsqFormat(), new PlayOkFormat(), new JsonFormat());

    private final TextLines lines;
    private final TextFormat log;
    private final Queue<GameEntry> found = new ArrayDeque<>();
    private TextFormat format;

    /** {@code log} reads the lines that start no other format. */
    TextSource(TextLines lines, TextFormat log) {
        this.lines = lines;
        this.log = log;
        format = log;
    }

    @Override
    public @Nullable GameEntry next() throws IOException {
        while (found.isEmpty() && !lines.peek().isEmpty()) {
            String line = lines.peek();
            if (format.equals(log) || !format.starts(line)) {
                format = FORMATS.stream()
                        .filter(each -> each.starts(line))
                        .findFirst()
                        .orElse(log);
            }
            found.addAll(format.read(lines));
        }
        return found.poll();
    }

    @Override
    public Optional<String> note() {
        return lines.note();
    }

    @Override
    public void close() throws IOException {
        lines.close();
    }
}
