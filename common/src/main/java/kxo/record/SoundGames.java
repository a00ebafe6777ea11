package kxo.record;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import kxo.base.Failure;
import kxo.base.Text;
import kxo.game.GameRecord;
import org.jspecify.annotations.Nullable;

/**
 * The sound games of one file, as they are read. Each damaged one is reported, but only once the file has shown that it
 * holds games at all, so that any other file gets one message.
 */
public final class SoundGames implements Closeable {
    /** The reports that are held back until then. The rest are only counted. */
    private static final int MAX_HELD = 100;

    private final String name;
    private final GameReader reader;
    private final DefaultRules usual;
    private final Consumer<String> faults;
    private final List<String> held = new ArrayList<>();
    private long damaged;
    private long sound;
    private boolean sawOtherText;

    /** {@code name}, such as "games.psq: ", starts each message to {@code faults}. */
    public SoundGames(String name, InputStream in, DefaultRules usual, Consumer<String> faults) {
        this.name = name;
        this.usual = usual;
        this.faults = faults;
        reader = new GameReader(in, line -> sawOtherText = true, true);
    }

    public static SoundGames in(Path file, DefaultRules usual, Consumer<String> faults) throws IOException {
        return new SoundGames(file + ": ", GameReader.open(file), usual, faults);
    }

    /** The next game, or null at the end, after which this is not to be called again. */
    public @Nullable GameRecord next() throws IOException {
        for (GameEntry entry = reader.next(); entry != null; entry = reader.next()) {
            try {
                GameRecord game = entry.game(usual);
                if (sound++ == 0) {
                    releaseHeld();
                }
                return game;
            } catch (IllegalArgumentException e) {
                report(Failure.reason(e));
            }
        }
        if (sound == 0 && (damaged > 0 || sawOtherText)) {
            faults.accept(name + nothingOpens());
        }
        return null;
    }

    private void report(String cause) {
        if (sound > 0) {
            faults.accept(name + cause);
        } else if (damaged++ < MAX_HELD) {
            held.add(cause);
        }
    }

    private void releaseHeld() {
        held.forEach(this::report);
        if (damaged > held.size()) {
            report("and " + Text.count(damaged - held.size(), "more damaged game"));
        }
    }

    private String nothingOpens() {
        String cause = held.isEmpty()
                ? ""
                : held.get(0) + (damaged == 1 ? "" : ", and " + Text.grouped(damaged - 1) + " more faults") + ". ";
        return cause + (held.isEmpty() ? "there" : "There") + " are no games here that open; kxo reads "
                + GameReader.FORMATS;
    }

    /** Whether the file had nothing in it but blank lines and comments. */
    public boolean wasEmpty() {
        return sound == 0 && damaged == 0 && !sawOtherText;
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
