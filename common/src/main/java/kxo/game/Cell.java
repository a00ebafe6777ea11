package kxo.game;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kxo.base.Internal;
import kxo.base.Text;

/**
 * A cell of the board. The column and the row count from zero at the top left. As text, a cell is a column letter and a
 * row number from 1, so {@code new Cell(1, 2)} is B3.
 */
public record Cell(int column, int row) {
    private static final Pattern FORM = Pattern.compile("([A-Za-z]*)\\s*([0-9]*)");

    // Every event and record contains many cells, so all valid cells and their names are created once and cached.
    private static final Cell[] CACHE = new Cell[Rules.MAX_CELLS];
    private static final String[] NAMES = new String[Rules.MAX_CELLS];
    private static final Map<String, Cell> BY_NAME = new HashMap<>();

    static {
        for (int index = 0; index < Rules.MAX_CELLS; index++) {
            CACHE[index] = new Cell(index % Rules.MAX_SIDE, index / Rules.MAX_SIDE);
            NAMES[index] = CACHE[index].name();
            BY_NAME.put(NAMES[index], CACHE[index]);
        }
    }

    static Cell of(int column, int row) {
        return isCached(column, row) ? CACHE[row * Rules.MAX_SIDE + column] : new Cell(column, row);
    }

    private static boolean isCached(int column, int row) {
        return column >= 0 && column < Rules.MAX_SIDE && row >= 0 && row < Rules.MAX_SIDE;
    }

    /** Parses a cell such as "B2" or "b2". This method doesn't check that the cell lies on any particular board. */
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
            throw malformed(text, "has a row number that is too long");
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
        return isCached(column, row) ? NAMES[row * Rules.MAX_SIDE + column] : name();
    }

    private String name() {
        boolean lettered = column >= 0 && column < Rules.MAX_SIDE && row >= 0;
        return lettered ? letter(column) + Long.toString(row + 1L) : "(" + column + "," + row + ")";
    }
}
