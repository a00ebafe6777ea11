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
 * Reads the games of a text file. A game's first line selects a {@link TextFormat}, which stays in use until it meets a
 * line that it doesn't recognize. One file can therefore mix formats.
 *
 * <p>A viewer's log shows each game twice: as pictures of the board (frames), and later as a list of moves. Games found
 * in frames are therefore held back until the end of the file, and are used only if the file has no other games.
 */
final class TextSource implements GameSource {
    /** The most games that are kept in {@link #frameGames}, so that a long input can't fill the heap. */
    private static final int MAX_FRAME_GAMES = 10_000;

    private final FrameFormat frames;
    private final List<TextFormat> formats;
    private final TextLines lines;
    private final TextFormat fallback; // reads every line that no other format recognizes
    private final Queue<GameEntry> found = new ArrayDeque<>();
    private final List<GameEntry> frameGames = new ArrayList<>();
    private TextFormat format;
    private boolean hasOtherGames;
    private boolean skippedFrames;

    TextSource(TextLines lines, TextFormat fallback, FrameFormat frames) {
        this.lines = lines;
        this.fallback = fallback;
        this.frames = frames;
        formats = List.of(new SgfFormat(), new PsqFormat(), new PlayOkFormat(), new JsonFormat(), frames);
        format = fallback;
    }

    @Override
    public @Nullable GameEntry next() throws IOException {
        while (found.isEmpty() && !lines.peek().isEmpty()) {
            String line = lines.peek();
            if (format.equals(fallback) || !format.starts(line)) {
                format = formats.stream()
                        .filter(each -> each.starts(line))
                        .findFirst()
                        .orElse(fallback);
            }
            (format.equals(frames) ? frameGames : found).addAll(format.read(lines));
            hasOtherGames |= !found.isEmpty();
            if (frameGames.size() >= MAX_FRAME_GAMES) {
                flushFrameGames();
            }
        }
        if (found.isEmpty()) {
            frameGames.addAll(frames.finish());
            flushFrameGames();
        }
        return found.poll();
    }

    private void flushFrameGames() {
        if (hasOtherGames) {
            skippedFrames |= !frameGames.isEmpty();
        } else {
            found.addAll(frameGames);
        }
        frameGames.clear();
    }

    @Override
    public Optional<String> note() {
        String skipped = "the frames were skipped, because the file has games in another format";
        Optional<String> aboutFrames =
                hasOtherGames ? Optional.of(skipped).filter(note -> skippedFrames) : frames.note();
        return Stream.concat(lines.note().stream(), aboutFrames.stream())
                .reduce((one, other) -> one + ". Also, " + other);
    }

    @Override
    public void close() throws IOException {
        lines.close();
    }
}
