package kxo.user.viewer.terminal;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import kxo.base.Text;

/**
 * An off-screen buffer that holds a character and a style for each position on the terminal. Pages draw on a canvas,
 * and {@link Screen} writes the changes to the terminal. Control characters are replaced by "?", so untrusted text such
 * as a player's name can't send escape sequences.
 */
public final class Canvas {
    /** Stands for a terminal whose contents are unknown. Comparing a canvas with this value forces a full repaint. */
    public static final Canvas NONE = new Canvas(0, 0, false);

    /** Rewriting up to this many unchanged columns takes fewer bytes than an escape sequence that moves the cursor. */
    private static final int SHORT_GAP = 4;

    private static final int UNKNOWN_COLUMN = -SHORT_GAP - 1;

    private static final String EIGHTHS = "▁▂▃▄▅▆▇█";
    private static final String GLYPHS = "─│┌┐└┘├┤┬┴┼╭╮╰╯━┃┏┓┗┛═║╔╗╚╝·▸…▀←→↑↓≤░▒▓▁▂▃▄▅▆▇█◆◇■";
    private static final String IN_ASCII = "-|+++++++++++++=#####~!++++.>~#<>^v<.:%_.-=+*%#+:#";

    /** The placeholder stored in the second column of a double-width character. */
    private static final String WIDE_CONTINUATION = "";

    private final int width;
    private final int height;
    private final boolean ascii;

    /** The character at each position, with any combining accents. The index is {@code y * width + x}. */
    private final String[] characters;

    private final Style[] styles;

    public Canvas(int width, int height, boolean ascii) {
        this.width = width;
        this.height = height;
        this.ascii = ascii;
        characters = new String[width * height];
        styles = new Style[width * height];
        Arrays.fill(characters, " ");
        Arrays.fill(styles, Style.PLAIN);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public boolean isAscii() {
        return ascii;
    }

    public Area area() {
        return new Area(0, 0, width, height);
    }

    public String character(int x, int y) {
        return characters[y * width + x];
    }

    private Style style(int x, int y) {
        return styles[y * width + x];
    }

    /** Writes text to the right of a position. Characters that fall outside the canvas are dropped. */
    public void put(int x, int y, String text, Style style) {
        if (y < 0 || y >= height) {
            return;
        }
        int column = x;
        int latest = -1;
        for (int codePoint : text.codePoints().toArray()) {
            int columns = TextLayout.width(codePoint);
            if (columns > 0) {
                boolean fits = column >= 0 && column + columns <= width;
                latest = fits ? y * width + column : -1;
                if (fits) {
                    set(latest, columns, printable(codePoint), style);
                }
                column += columns;
            } else if (latest >= 0 && !ascii && Text.isPrintable(codePoint)) {
                characters[latest] += Character.toString(codePoint);
            }
        }
    }

    /** Stores one character. A double-width character that would be half overwritten is erased completely. */
    private void set(int at, int columns, String character, Style style) {
        if (characters[at].equals(WIDE_CONTINUATION)) {
            characters[at - 1] = " ";
        }
        int after = at + columns;
        if (after < characters.length && characters[after].equals(WIDE_CONTINUATION)) {
            characters[after] = " ";
        }
        characters[at] = character;
        Arrays.fill(characters, at + 1, after, ascii ? "?" : WIDE_CONTINUATION);
        Arrays.fill(styles, at, after, style);
    }

    private String printable(int codePoint) {
        if (ascii && codePoint > '~') {
            int glyph = GLYPHS.indexOf(codePoint);
            return glyph < 0 ? "?" : IN_ASCII.substring(glyph, glyph + 1);
        }
        return Text.isPrintable(codePoint) ? Character.toString(codePoint) : "?";
    }

    public void fill(Area area, char character, Style style) {
        for (int y = area.y(); y < area.bottom(); y++) {
            put(area.x(), y, String.valueOf(character).repeat(area.width()), style);
        }
    }

    /** Draws a vertical bar that is {@code rows} rows high, rounded to eighths of a row and at least one eighth. */
    public void putBar(int x, int bottom, double rows, Style style) {
        int eighths = (int) Math.max(1, Math.round(rows * EIGHTHS.length()));
        for (int y = bottom; eighths > 0; y--, eighths -= EIGHTHS.length()) {
            put(x, y, String.valueOf(EIGHTHS.charAt(Math.min(eighths, EIGHTHS.length()) - 1)), style);
        }
    }

    /** Draws a border along an area's edge. {@code pieces} lists the two lines and four corners, as in "─│┌┐└┘". */
    public void box(Area area, String pieces, Style style) {
        String across = pieces.substring(0, 1).repeat(Math.max(0, area.width() - 2));
        put(area.x(), area.y(), pieces.charAt(2) + across + pieces.charAt(3), style);
        put(area.x(), area.bottom() - 1, pieces.charAt(4) + across + pieces.charAt(5), style);
        for (int y = area.y() + 1; y < area.bottom() - 1; y++) {
            put(area.x(), y, pieces.substring(1, 2), style);
            put(area.right() - 1, y, pieces.substring(1, 2), style);
        }
    }

    /** Writes one line on each row of an area, and returns the part of the area below those lines. */
    public Area putLines(Area area, List<String> lines, Style style) {
        for (int row = 0; row < lines.size(); row++) {
            row(area, row).add(lines.get(row), style);
        }
        return area.skipRows(lines.size());
    }

    /** Returns a writer for one row of an area, counted from 0. A writer for a row below the area writes nothing. */
    public RowWriter row(Area area, int row) {
        return new RowWriter(this, area.x(), area.y() + row, row < area.height() ? area.right() : area.x());
    }

    /**
     * Returns the output that updates the terminal from {@code previous} to this canvas. To avoid flicker, only the
     * changed characters are written. {@code sequences} holds the escape sequence that switches to each style.
     */
    public String changesSince(Canvas previous, Map<Style, String> sequences) {
        boolean resized = width != previous.width || height != previous.height;
        Canvas shown = resized ? new Canvas(width, height, ascii) : previous;
        StringBuilder out = new StringBuilder(resized ? "\033[0m\033[2J" : "");
        Style current = Style.PLAIN;
        for (int y = 0; y < height; y++) {
            int cursor = UNKNOWN_COLUMN;
            for (int x = 0; x < width; x++) {
                boolean same = character(x, y).equals(shown.character(x, y)) && style(x, y) == shown.style(x, y);
                if (same || character(x, y).equals(WIDE_CONTINUATION)) {
                    continue;
                }
                if (x - cursor > SHORT_GAP) {
                    out.append("\033[").append(y + 1).append(';').append(x + 1).append('H');
                    cursor = x;
                }
                for (; cursor <= x; cursor++) {
                    if (style(cursor, y) != current) {
                        current = style(cursor, y);
                        out.append(sequences.get(current));
                    }
                    out.append(character(cursor, y));
                }
                // Terminals disagree on the width of some emoji, so set the cursor position explicitly after an emoji.
                cursor = character(x, y).length() > 1 ? UNKNOWN_COLUMN : cursor;
            }
        }
        return current == Style.PLAIN ? out.toString() : out + sequences.get(Style.PLAIN);
    }

    /** Returns the canvas as plain text, without styles or trailing spaces. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < height; y++) {
            String row = String.join("", Arrays.copyOfRange(characters, y * width, (y + 1) * width));
            text.append(row.stripTrailing()).append('\n');
        }
        return text.toString();
    }
}
