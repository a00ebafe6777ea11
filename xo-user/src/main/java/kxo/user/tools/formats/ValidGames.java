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
 * Iterates over the valid games of a file in any supported format, and reports each damaged game to a callback. Errors
 * are buffered until the first valid game, so that a file without games gives one message instead of one for each line.
 */
public final class ValidGames implements Closeable {
    public static final String FORMATS =
            "records, histories such as 'Moves: B2 -> C2', Piskvork's psq, SGF, PlayOK's downloads, lists of cells such as h8i9j8, saved text frames, and captures of the module's packed records";

    /** The most error messages, and the most warnings, that are kept in memory. Further messages are only counted. */
    private static final int MAX_BUFFERED = 100;

    private final GameSource source;
    private final String prefix; // put before each error and note, usually the file's name
    private final DefaultRules defaults;
    private final Consumer<String> errors;
    private final List<String> bufferedErrors = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private boolean buffering;
    private long damagedGames;
    private boolean sawOtherText;
    private long droppedNotes;
    private long gameNumber;
    private String location = "";

    public ValidGames(InputStream in, DefaultRules defaults, Consumer<String> errors) throws IOException {
        this("", in, defaults, errors);
    }

    private ValidGames(String prefix, InputStream in, DefaultRules defaults, Consumer<String> errors)
            throws IOException {
        this.prefix = prefix;
        this.defaults = defaults;
        this.errors = error -> errors.accept(prefix + error);
        source = GameSource.open(in, (text, number) -> sawOtherText = true, true);
        buffering = true;
    }

    /**
     * Reads games from a script that waits for an answer to each line. This reader therefore never reads ahead, and
     * reports each error at once.
     *
     * @param otherText receives each line that holds no game, with its line number
     */
    public ValidGames(InputStream in, DefaultRules defaults, Consumer<String> errors, ObjLongConsumer<String> otherText)
            throws IOException {
        prefix = "";
        this.defaults = defaults;
        this.errors = errors;
        source = GameSource.open(in, otherText, false);
    }

    /** Opens a file, or stdin if the path is "-". Each message passed to {@code errors} starts with the file's name. */
    public static ValidGames in(Path file, DefaultRules defaults, Consumer<String> errors) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException(
                    "it is a folder; name its files, as in " + file.resolve("*") + ". kxo reads " + FORMATS);
        }
        return new ValidGames(file + ": ", InputFile.open(file), defaults, errors);
    }

    /** Returns whether the input is a binary capture, or contains at least one game, valid or damaged. */
    public static boolean looksLikeGames(InputStream in) throws IOException {
        GameSource games = GameSource.open(in);
        return games instanceof CaptureReader || games.next() != null;
    }

    /** Returns the next valid game, or null at the end. Must not be called again after returning null. */
    public @Nullable GameRecord next() throws IOException {
        for (GameEntry entry = source.next(); entry != null; entry = source.next()) {
            gameNumber++;
            try {
                location = entry.location();
                GameRecord game = entry.game(defaults, new Notes(prefix + location, this::note));
                if (buffering) {
                    flushErrors();
                }
                return game;
            } catch (IllegalArgumentException e) {
                report(Failure.reason(e));
            }
        }
        if (buffering && !wasEmpty()) {
            errors.accept(noGamesMessage());
        }
        return null;
    }

    /** Returns the location in the file of the game that {@link #next} last returned, such as "line 7". */
    public String location() {
        return location;
    }

    /** Returns the number of the game that {@link #next} last returned, from 1. Damaged games are counted too. */
    public long gameNumber() {
        return gameNumber;
    }

    /** Returns the warnings about the file and about the valid games read so far. */
    public List<String> notes() {
        List<String> all = new ArrayList<>(notes);
        if (droppedNotes > 0) {
            all.add(prefix + "and " + Text.count(droppedNotes, "more note"));
        }
        source.note().ifPresent(note -> all.add(prefix + note));
        return all;
    }

    private void note(String note) {
        if (notes.size() < MAX_BUFFERED) {
            notes.add(note);
        } else if (!notes.contains(note)) {
            droppedNotes++;
        }
    }

    private void report(String cause) {
        if (!buffering) {
            errors.accept(cause);
        } else if (damagedGames++ < MAX_BUFFERED) {
            bufferedErrors.add(cause);
        }
    }

    private void flushErrors() {
        buffering = false;
        bufferedErrors.forEach(this::report);
        if (damagedGames > bufferedErrors.size()) {
            report("and " + Text.count(damagedGames - bufferedErrors.size(), "more damaged game"));
        }
    }

    private String noGamesMessage() {
        String others = damagedGames > 1 ? ", and " + Text.count(damagedGames - 1, "more error") : "";
        String noGames = " are no games here that can be read" + others + "; kxo reads " + FORMATS;
        if (bufferedErrors.isEmpty()) {
            return "there" + noGames;
        }
        String first = bufferedErrors.get(0);
        String sentence = first.endsWith("?") || first.endsWith(".") ? first : first + ".";
        return sentence + " There" + noGames;
    }

    /** Returns whether the file held nothing but blank lines, comments and empty boards. */
    public boolean wasEmpty() {
        return buffering && damagedGames == 0 && !sawOtherText;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
