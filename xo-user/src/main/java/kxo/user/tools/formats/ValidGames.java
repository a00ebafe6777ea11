package kxo.user.tools.formats;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import kxo.base.Failure;
import kxo.base.Text;
import kxo.game.GameRecord;
import kxo.record.DefaultRules;
import kxo.record.InputFile;
import org.jspecify.annotations.Nullable;

/**
 * Iterates over the valid games of a file in any format, and reports each damaged game. Reports are held back until
 * the first valid game, so that a file of some other kind gets one message and not one for each line.
 */
public final class ValidGames implements Closeable {
    public static final String FORMATS =
            "records, histories such as 'Moves: B2 -> C2', Piskvork's psq, SGF, PlayOK's downloads, lists of cells such as h8i9j8, saved text frames, and captures of the module's packed records";

    /** How many reports are held back, and how many notes are kept. Any more are only counted. */
    private static final int MAX_HELD = 100;

    private final GameSource reader;
    private final String source;
    private final DefaultRules defaults;
    private final Consumer<String> faults;
    private final List<String> held = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private boolean holdingBack;
    private long damaged;
    private boolean sawOtherText;
    private long moreNotes;
    private String place = "";

    public ValidGames(InputStream in, DefaultRules defaults, Consumer<String> faults) throws IOException {
        this("", in, defaults, faults);
    }

    /** Each fault and note starts with {@code source}. */
    private ValidGames(String source, InputStream in, DefaultRules defaults, Consumer<String> faults)
            throws IOException {
        this.source = source;
        this.defaults = defaults;
        this.faults = fault -> faults.accept(source + fault);
        reader = GameSource.open(in, (text, number) -> sawOtherText = true, true);
        holdingBack = true;
    }

    /**
     * For a script that waits for an answer to each line. Nothing is read ahead or held back, and {@code otherText} is
     * given each line that holds no game, with its number.
     */
    public ValidGames(InputStream in, DefaultRules defaults, Consumer<String> faults, ObjLongConsumer<String> otherText)
            throws IOException {
        source = "";
        this.defaults = defaults;
        this.faults = faults;
        reader = GameSource.open(in, otherText, false);
    }

    /** Opens a file, or stdin for {@code -}. Each message to {@code faults} starts with the file's name. */
    public static ValidGames in(Path file, DefaultRules defaults, Consumer<String> faults) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException(
                    "it is a folder; name its files, as in " + file.resolve("*") + ". kxo reads " + FORMATS);
        }
        return new ValidGames(file + ": ", InputFile.open(file), defaults, faults);
    }

    /** Whether the input is a capture, or holds anything that looks like a game, valid or not. */
    public static boolean looksLikeGames(InputStream in) throws IOException {
        GameSource games = GameSource.open(in);
        return games instanceof CaptureReader || games.next() != null;
    }

    /** The next valid game, or null at the end. Don't call it again after that. */
    public @Nullable GameRecord next() throws IOException {
        for (GameEntry entry = reader.next(); entry != null; entry = reader.next()) {
            try {
                place = entry.location();
                GameRecord game = entry.game(defaults, new Notes(source + place, this::note));
                if (holdingBack) {
                    releaseHeld();
                }
                return game;
            } catch (IllegalArgumentException e) {
                report(Failure.reason(e));
            }
        }
        if (holdingBack && !wasEmpty()) {
            faults.accept(nothingOpens());
        }
        return null;
    }

    /** Where the game that was last returned stands, such as "line 7". */
    public String location() {
        return place;
    }

    /** What a person should know about the games so far, though it is no fault. */
    public List<String> notes() {
        List<String> all = new ArrayList<>(notes);
        if (moreNotes > 0) {
            all.add(source + "and " + Text.count(moreNotes, "more note"));
        }
        reader.note().ifPresent(note -> all.add(source + note));
        return all;
    }

    private void note(String note) {
        if (notes.size() < MAX_HELD) {
            notes.add(note);
        } else if (!notes.contains(note)) {
            moreNotes++;
        }
    }

    private void report(String cause) {
        if (!holdingBack) {
            faults.accept(cause);
        } else if (damaged++ < MAX_HELD) {
            held.add(cause);
        }
    }

    private void releaseHeld() {
        holdingBack = false;
        held.forEach(this::report);
        if (damaged > held.size()) {
            report("and " + Text.count(damaged - held.size(), "more damaged game"));
        }
    }

    private String nothingOpens() {
        String cause = held.isEmpty()
                ? ""
                : held.get(0) + (damaged == 1 ? "" : ", and " + Text.grouped(damaged - 1) + " more faults") + ". ";
        return cause + (held.isEmpty() ? "there" : "There") + " are no games here that open; kxo reads " + FORMATS;
    }

    /** Whether the file had nothing in it but blank lines and comments, or empty boards. */
    public boolean wasEmpty() {
        return holdingBack && damaged == 0 && !sawOtherText;
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
