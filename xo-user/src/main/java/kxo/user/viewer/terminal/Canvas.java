package kxo.user.viewer.terminal;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import kxo.base.Text;

/** A screen's worth of characters and styles. Outside text can neither act on the terminal nor upset the layout. */
public final class Canvas {
    /** What a terminal shows before the first painting, or when its contents are unknown. */
    public static final Canvas NONE = new Canvas(0, 0, false);

    /** A gap this short costs less to write again than to jump over. */
    private static final int SHORT_GAP = 4;

    private static final int UNKNOWN_COLUMN = -SHORT_GAP - 1;

    private static final String EIGHTHS = "▁▂▃▄▅▆▇█";
    private static final String GLYPHS = "─│┌┐└┘├┤┬┴┼╭╮╰╯━┃┏┓┗┛═║╔╗╚╝·▸…▀←→↑↓≤░▒▓▁▂▃▄▅▆▇█◆◇■";
    private static final String IN_ASCII = "-|+++++++++++++=#####~!++++.>~#<>^v<.:%_.-=+*%#+:#";

    /** What the right half of a wide character holds. */
    private static final String COVERED = "";

    private final int width;
    private final int height;
    private final boolean ascii;

    /** Each is one character, with any accents. */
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

    /** Writes along a row. What falls off the canvas is left out. */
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
                    set(latest, columns, safe(codePoint), style);
                }
                column += columns;
            } else if (latest >= 0 && !ascii && Text.isPlain(codePoint)) {
                characters[latest] += Character.toString(codePoint);
            }
        }
    }

    /** Half of a wide character can't be shown, so a wide character that is partly overwritten is erased. */
    private void set(int at, int columns, String character, Style style) {
        if (characters[at].equals(COVERED)) {
            characters[at - 1] = " ";
        }
        int after = at + columns;
        if (after < characters.length && characters[after].equals(COVERED)) {
            characters[after] = " ";
        }
        characters[at] = character;
        Arrays.fill(characters, at + 1, after, ascii ? "?" : COVERED);
        Arrays.fill(styles, at, after, style);
    }

    private String safe(int codePoint) {
        if (ascii && codePoint > '~') {
            int glyph = GLYPHS.indexOf(codePoint);
            return glyph < 0 ? "?" : IN_ASCII.substring(glyph, glyph + 1);
        }
        return Text.isPlain(codePoint) ? Character.toString(codePoint) : "?";
    }

    public void fill(Area area, char character, Style style) {
        for (int y = area.y(); y < area.bottom(); y++) {
            put(area.x(), y, String.valueOf(character).repeat(area.width()), style);
        }
    }

    /** Draws a vertical bar of this many rows, in eighths of a row. Even a bar of no height shows as one eighth. */
    public void putBar(int x, int bottom, double rows, Style style) {
        int eighths = (int) Math.max(1, Math.round(rows * EIGHTHS.length()));
        for (int y = bottom; eighths > 0; y--, eighths -= EIGHTHS.length()) {
            put(x, y, String.valueOf(EIGHTHS.charAt(Math.min(eighths, EIGHTHS.length()) - 1)), style);
        }
    }

    /** Draws the edge of an area. {@code pieces} are the two lines and the four corners, as in "─│┌┐└┘". */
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

    /** A pen for one row of an area. */
    public RowWriter row(Area area, int row) {
        return new RowWriter(this, area.x(), area.y() + row, row < area.height() ? area.right() : area.x());
    }

    /**
     * The text that turns a terminal showing {@code previous} into this canvas. Only the cells that differ are written,
     * and the screen is cleared only when its size changes, so nothing flickers.
     *
     * @param sequences the escape sequence that switches to each style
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
                if (same || character(x, y).equals(COVERED)) {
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
                // Terminals disagree on the width of some emoji, so the cursor is placed anew after any of them.
                cursor = character(x, y).length() > 1 ? UNKNOWN_COLUMN : cursor;
            }
        }
        return current == Style.PLAIN ? out.toString() : out + sequences.get(Style.PLAIN);
    }

    /** The characters alone, without spaces at the ends of lines. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < height; y++) {
            text.append(String.join("", Arrays.copyOfRange(characters, y * width, (y + 1) * width))
                            .stripTrailing())
                    .append('\n');
        }
        return text.toString();
    }
}
