package kxo.user.tools.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import kxo.base.Failure;
import kxo.base.LineReader;
import kxo.base.Text;
import kxo.game.GameRecord;
import kxo.game.Notation;
import kxo.game.Position;
import kxo.record.DefaultRules;
import kxo.record.InputFile;
import kxo.user.console.Stdio;
import kxo.user.tools.formats.PastedBoard;
import kxo.user.tools.formats.ValidGames;
import org.apache.commons.io.IOUtils;

/** Reads the positions for {@code analyze} and {@code solve}, from the arguments, from files or from stdin. */
final class PositionInput {
    /** A file up to this size is read whole, because it may hold one position that is drawn on several lines. */
    private static final int MAX_BOARD_BYTES = 1 << 14;

    private static final int MAX_LINE_LENGTH = 4096;
    private static final Pattern POSITION = Pattern.compile("[OoXx./\\s]+");
    private static final Pattern WORD = Pattern.compile("[A-Za-z&&[^OoXx]].*[A-Za-z&&[^OoXx]]");

    interface Listener {
        void answer(Position position) throws InterruptedException;
    }

    private final DefaultRules defaults;
    private final OptionalInt ply;
    private final Listener listener;
    private final Consumer<String> warnings;
    private boolean failed;
    private boolean warnedOfRows;

    /** If the input is a game, {@code ply} selects the position after that many moves. The default is all moves. */
    PositionInput(DefaultRules defaults, OptionalInt ply, Listener listener, Consumer<String> warnings) {
        this.defaults = defaults;
        this.ply = ply;
        this.listener = listener;
        this.warnings = warnings;
    }

    boolean failed() {
        return failed;
    }

    /** Reads the command's arguments, which may be a position, file names, moves, or a pasted board or game. */
    void readWords(List<String> words) throws IOException {
        String text = String.join(words.get(0).contains("\n") ? "\n" : " ", words);
        if (text.equals("-")) {
            readLines(System.in);
        } else if (!POSITION.matcher(text).matches() && words.stream().allMatch(word -> new File(word).exists())) {
            for (String file : words) {
                readFile(Path.of(file));
            }
        } else {
            readText("", text);
        }
    }

    private void readFile(Path file) {
        try {
            if (Files.isRegularFile(file) && Files.size(file) <= MAX_BOARD_BYTES && !holdsGames(file)) {
                readText(file + ": ", wholeText(file));
                return;
            }
            try (ValidGames games = ValidGames.in(file, defaults, this::fail)) {
                readGames(games, () -> file + ": " + gameName(games));
                if (games.wasEmpty()) {
                    fail(file + ": there is nothing to analyze");
                }
            }
        } catch (IOException e) {
            fail(Failure.reason(Failure.cannot("read " + file, e)));
        }
    }

    private static boolean holdsGames(Path file) throws IOException {
        try (InputStream in = InputFile.open(file)) {
            return ValidGames.looksLikeGames(in);
        }
    }

    private static String wholeText(Path file) throws IOException {
        StringJoiner text = new StringJoiner("\n");
        try (LineReader lines = LineReader.ofText(InputFile.open(file), MAX_BOARD_BYTES)) {
            for (LineReader.Line line = lines.read(); line != null; line = lines.read()) {
                text.add(line.text());
            }
        }
        return text.toString();
    }

    private void readText(String source, String text) throws IOException {
        boolean hasWholePosition = text.lines()
                .anyMatch(line ->
                        line.contains("/") && POSITION.matcher(Text.trim(line)).matches());
        if (text.isBlank()) {
            fail(source + "there is nothing to analyze");
        } else if (ValidGames.looksLikeGames(IOUtils.toInputStream(text, UTF_8))) {
            ValidGames games =
                    new ValidGames(IOUtils.toInputStream(text, UTF_8), defaults, fault -> fail(source + fault));
            // A command line usually holds only one game, so errors in its first game don't give a game number.
            readGames(games, () -> source.isEmpty() && games.gameNumber() == 1 ? "" : source + gameName(games));
        } else if (text.strip().contains("\n") && !hasWholePosition) {
            answer(source, () -> position(PastedBoard.oneLine(text)));
        } else {
            readLines(IOUtils.toInputStream(text, UTF_8));
        }
    }

    private void readGames(ValidGames games, Supplier<String> where) throws IOException {
        for (GameRecord game = games.next(); game != null; game = games.next()) {
            GameRecord found = game;
            answer(where.get(), () -> positionIn(found));
        }
        games.notes().forEach(warnings);
    }

    /** Names the current game for an error message. The line number is not enough, as SGF games may share a line. */
    private static String gameName(ValidGames games) {
        return "game " + games.gameNumber() + ", " + games.location() + ": ";
    }

    void readStdin() throws IOException {
        if (Stdio.inputIsTerminal()) {
            warnings.accept("type a position such as O../.X./..., or moves such as b2 c3; Ctrl+D ends");
        }
        readLines(System.in);
    }

    /** Answers each line before reading the next line, so that a script can wait for each answer. */
    private void readLines(InputStream in) throws IOException {
        ValidGames games = new ValidGames(in, defaults, this::fail, this::readPosition);
        readGames(games, () -> games.location() + ": ");
    }

    private void readPosition(String text, long line) {
        String where = "line " + line + ": ";
        if (text.length() > MAX_LINE_LENGTH) {
            fail(where + "longer than the limit of " + MAX_LINE_LENGTH + " characters");
        } else if (WORD.matcher(text).find()) {
            fail(where + Text.quote(text)
                    + " is no position, game or file that exists; analyze reads positions such as O../.X./..., "
                    + ValidGames.FORMATS);
        } else {
            if (!text.contains("/") && !warnedOfRows) {
                warnedOfRows = true;
                warnings.accept(where
                        + "this is read as a board of one row. A position goes on one line, with its rows joined by /");
            }
            answer(where, () -> position(text));
        }
    }

    private Position position(String text) {
        if (ply.isPresent()) {
            throw new IllegalArgumentException("--ply needs a game's moves, and this is a position");
        }
        return Notation.position(text, defaults::forSize);
    }

    private Position positionIn(GameRecord game) {
        int length = game.moves().size();
        if (ply.orElse(length) > length) {
            throw new IllegalArgumentException(
                    "--ply is " + ply.getAsInt() + ", but the game has " + Text.count(length, "move"));
        }
        Position position = game.positionAfter(ply.orElse(length));
        if (position.outcome().isOver()) {
            throw new IllegalArgumentException(
                    "the game is over: " + game.summary() + "; choose an earlier position with --ply");
        }
        return position;
    }

    private void answer(String where, Supplier<Position> position) {
        try {
            listener.answer(position.get());
        } catch (IllegalArgumentException | Failure e) {
            fail(where + Failure.reason(e));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void fail(String message) {
        failed = true;
        warnings.accept(message);
    }
}
