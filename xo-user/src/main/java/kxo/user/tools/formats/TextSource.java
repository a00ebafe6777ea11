package kxo.user.tools.formats;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The games of a text. The first line decides the format, which holds while its games follow one another. Only in a
 * log, or in files that were joined, is the format chosen again.
 *
 * <p>Frames count only in a text that has no other games. A viewer's log shows each game twice, as frames and later as
 * a history, so the games in frames are held back until the end of the text.
 */
final class TextSource implements GameSource {
    /** This bounds the memory that a long stream of frames takes. */
    private static final int MAX_HELD = 10_000;

    private final FrameFormat frames;
    private final List<TextFormat> formats;
    private final TextLines lines;
    private final TextFormat log;
    private final Queue<GameEntry> found = new ArrayDeque<>();
    private final List<GameEntry> held = new ArrayList<>();
    private TextFormat format;
    private boolean hasOtherGames;
    private boolean skippedFrames;

    /** {@code log} reads the lines that start no other format. */
    TextSource(TextLines lines, TextFormat log, FrameFormat frames) {
        this.lines = lines;
        this.log = log;
        this.frames = frames;
        formats = List.of(new SgfFormat(), new PsqFormat(), new PlayOkFormat(), new JsonFormat(), frames);
        format = log;
    }

    @Override
    public @Nullable GameEntry next() throws IOException {
        while (found.isEmpty() && !lines.peek().isEmpty()) {
            String line = lines.peek();
            if (format.equals(log) || !format.starts(line)) {
                format = formats.stream()
                        .filter(each -> each.starts(line))
                        .findFirst()
                        .orElse(log);
            }
            (format.equals(frames) ? held : found).addAll(format.read(lines));
            hasOtherGames |= !found.isEmpty();
            if (held.size() >= MAX_HELD) {
                releaseHeld();
            }
        }
        if (found.isEmpty()) {
            held.addAll(frames.finish());
            releaseHeld();
        }
        return found.poll();
    }

    private void releaseHeld() {
        if (hasOtherGames) {
            skippedFrames |= !held.isEmpty();
        } else {
            found.addAll(held);
        }
        held.clear();
    }

    @Override
    public Optional<String> note() {
        Optional<String> aboutFrames = hasOtherGames
                ? Optional.of("the frames were skipped, because the file has games in another format")
                        .filter(unused -> skippedFrames)
                : frames.note();
        return Stream.concat(lines.note().stream(), aboutFrames.stream())
                .reduce((one, other) -> one + ". Also, " + other);
    }

    @Override
    public void close() throws IOException {
        lines.close();
    }
}
