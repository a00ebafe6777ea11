package kxo.openings;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import kxo.base.Failure;
import kxo.base.LineReader;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Rules;
import kxo.record.HistoryText;
import kxo.record.InputFile;
import kxo.record.MoveList;

/**
 * Reads an opening book, which is a file with one opening on each line. An opening is a {@link MoveList} such as {@code
 * h8 i9}, or Gomocup's pairs of offsets from the centre of the board, such as {@code 0,0, 1,1}.
 */
public final class OpeningBook {
    private static final int MAX_OPENINGS = 100_000;
    private static final int MAX_LINE_LENGTH = 8192;
    private static final Pattern OFFSET = Pattern.compile("[+-]?\\d{1,9}");

    private OpeningBook() {}

    /** Returns the openings in the file's order. Throws a {@link Failure} if the file is unreadable, empty or bad. */
    public static List<List<Cell>> read(Path file, Rules rules) {
        List<List<Cell>> openings = new ArrayList<>();
        try (LineReader lines = LineReader.ofText(InputFile.open(file), MAX_LINE_LENGTH)) {
            for (LineReader.Line line = lines.read(); line != null; line = lines.read()) {
                try {
                    boolean isOpening = !line.text().isEmpty() && !line.text().startsWith("#");
                    if (line.tooLong() || (isOpening && openings.size() == MAX_OPENINGS)) {
                        throw new IllegalArgumentException(
                                "a book may hold at most " + Text.count(MAX_OPENINGS, "opening") + " of "
                                        + Text.count(MAX_LINE_LENGTH, "character") + " each");
                    } else if (isOpening) {
                        openings.add(opening(line.text(), rules));
                    }
                } catch (IllegalArgumentException e) {
                    throw new Failure(file + ": line " + line.number() + ": " + e.getMessage(), e);
                }
            }
        } catch (IOException e) {
            throw Failure.cannot("read " + file, e);
        }
        if (openings.isEmpty()) {
            throw new Failure("there are no openings in " + file);
        }
        return openings;
    }

    private static List<Cell> opening(String text, Rules rules) {
        boolean hasCells = MoveList.countCells(text) > 0 || MoveList.isHistory(text);
        List<Cell> moves = hasCells ? MoveList.parse(text) : offsets(text, rules);
        if (HistoryText.withoutCaption(moves, rules, Mark.O).result().isOver()) {
            throw new IllegalArgumentException(
                    "this opening ends the game (played as " + rules + "; see --size and --goal)");
        }
        return moves;
    }

    private static List<Cell> offsets(String text, Rules rules) {
        List<String> numbers = Text.words(text.replace(',', ' '));
        if (numbers.size() % 2 != 0 || !numbers.stream().allMatch(OFFSET.asMatchPredicate())) {
            throw new IllegalArgumentException(Text.quote(text) + " is not an opening; give cells, as in h8 i9 j8,"
                    + " or pairs of offsets from the centre, as in 0,0, 1,1");
        }
        List<Cell> moves = new ArrayList<>();
        for (int i = 0; i < numbers.size(); i += 2) {
            moves.add(new Cell(
                    rules.columns() / 2 + Integer.parseInt(numbers.get(i)),
                    rules.rows() / 2 + Integer.parseInt(numbers.get(i + 1))));
        }
        return moves;
    }
}
