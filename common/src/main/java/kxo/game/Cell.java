package kxo.game;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kxo.base.Internal;
import kxo.base.Text;

/** A place on a board, counted from zero at the top left. It prints as a column letter and a row number: B2. */
public record Cell(int column, int row) {
    private static final Pattern FORM = Pattern.compile("([A-Za-z]*)\\s*([0-9]*)");

    // Each event and record names dozens of cells, so the cells of the largest board and their names are made once.
    private static final Cell[] SHARED = new Cell[Rules.MAX_CELLS];
    private static final String[] NAMES = new String[Rules.MAX_CELLS];
    private static final Map<String, Cell> BY_NAME = new HashMap<>();

    static {
        for (int index = 0; index < Rules.MAX_CELLS; index++) {
            SHARED[index] = new Cell(index % Rules.MAX_SIDE, index / Rules.MAX_SIDE);
            NAMES[index] = SHARED[index].name();
            BY_NAME.put(NAMES[index], SHARED[index]);
        }
    }

    static Cell of(int column, int row) {
        return isShared(column, row) ? SHARED[row * Rules.MAX_SIDE + column] : new Cell(column, row);
    }

    private static boolean isShared(int column, int row) {
        return column >= 0 && column < Rules.MAX_SIDE && row >= 0 && row < Rules.MAX_SIDE;
    }

    /** Reads a cell in either case. Whether it lies on a board is for {@link Position#play} to say. */
    @JsonCreator
    public static Cell parse(String text) {
        Cell known = BY_NAME.get(text);
        return known == null ? parseTyped(text) : known;
    }

    private static Cell parseTyped(String text) {
        Matcher parts = FORM.matcher(Text.trim(text));
        if (!parts.matches()) {
            throw malformed(text, "is not a cell");
        }
        String letters = parts.group(1);
        String digits = parts.group(2);
        if (letters.isEmpty()) {
            throw malformed(text, "has no column letter");
        }
        if (digits.isEmpty()) {
            throw malformed(text, letters.length() == 1 ? "has no row number" : "is not a cell");
        }
        if (letters.length() > 1) {
            throw malformed(text, "has more than one column letter");
        }
        if (digits.length() > 9) {
            throw malformed(text, "has too long a row number");
        }
        int row = Integer.parseInt(digits);
        if (row == 0) {
            throw malformed(text, "names row 0, but rows count from 1");
        }
        return new Cell(Character.toUpperCase(letters.charAt(0)) - 'A', row - 1);
    }

    private static IllegalArgumentException malformed(String text, String fault) {
        return new IllegalArgumentException(
                Text.quote(Text.trim(text)) + " " + fault + "; give a column and a row, such as B2");
    }

    @Internal
    public static char letter(int column) {
        return (char) ('A' + column);
    }

    @JsonValue
    @Override
    public String toString() {
        return isShared(column, row) ? NAMES[row * Rules.MAX_SIDE + column] : name();
    }

    private String name() {
        boolean lettered = column >= 0 && column < Rules.MAX_SIDE && row >= 0;
        return lettered ? letter(column) + Long.toString(row + 1L) : "(" + column + "," + row + ")";
    }
}
