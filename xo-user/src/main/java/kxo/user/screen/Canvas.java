package kxo.user.screen;

import java.util.Arrays;
import java.util.Map;

/**
 * A screen's worth of characters and styles. It takes only characters that are known to be one cell wide and harmless,
 * so outside text can neither act on the terminal nor upset the layout.
 */
public final class Canvas {
    /** What a terminal shows before the first painting, or when its contents are unknown. */
    public static final Canvas NONE = new Canvas(0, 0, false);

    /** A gap this short costs less to write again than to jump over. */
    private static final int SHORT_GAP = 4;

    private static final String GLYPHS = "─│┌┐└┘├┤┬┴┼╭╮╰╯━┃┏┓┗┛═║·▸…▀←→↑↓≤░▒▓▁▂▃▄▅▆▇█";
    private static final String IN_ASCII = "-|+++++++++++++=#####~!.>~#<>^v<.:%_.-=+*%#";
    private static final char END_OF_LATIN = 0x24F;

    private final int width;
    private final int height;
    private final boolean ascii;
    private final char[] characters;
    private final Style[] styles;

    public Canvas(int width, int height, boolean ascii) {
        this.width = width;
        this.height = height;
        this.ascii = ascii;
        characters = new char[width * height];
        styles = new Style[width * height];
        Arrays.fill(characters, ' ');
        Arrays.fill(styles, Style.PLAIN);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    boolean isAscii() {
        return ascii;
    }

    Area area() {
        return new Area(0, 0, width, height);
    }

    char character(int x, int y) {
        return characters[y * width + x];
    }

    private Style style(int x, int y) {
        return styles[y * width + x];
    }

    /** Writes along a row. What falls off the canvas is left out. */
    public void put(int x, int y, String text, Style style) {
        for (int i = Math.max(0, -x); i < text.length() && x + i < width && y >= 0 && y < height; i++) {
            characters[y * width + x + i] = safe(text.charAt(i));
            styles[y * width + x + i] = style;
        }
    }

    private char safe(char character) {
        if (character >= ' ' && character <= '~') {
            return character;
        }
        int glyph = GLYPHS.indexOf(character);
        if (glyph >= 0) {
            return ascii ? IN_ASCII.charAt(glyph) : character;
        }
        return !ascii && character <= END_OF_LATIN && Character.isLetter(character) ? character : '?';
    }

    void fill(Area area, char character, Style style) {
        for (int y = area.y(); y < area.bottom(); y++) {
            put(area.x(), y, String.valueOf(character).repeat(area.width()), style);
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

    /** A pen for one row of an area. */
    public Pen pen(Area area, int row) {
        return new Pen(this, area.x(), area.y() + row, row < area.height() ? area.right() : area.x());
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
            int cursor = -SHORT_GAP - 1;
            for (int x = 0; x < width; x++) {
                if (character(x, y) == shown.character(x, y) && style(x, y) == shown.style(x, y)) {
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
            }
        }
        return current == Style.PLAIN ? out.toString() : out + sequences.get(Style.PLAIN);
    }

    /** The characters alone, without spaces at the ends of lines. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < height; y++) {
            text.append(new String(characters, y * width, width).stripTrailing())
                    .append('\n');
        }
        return text.toString();
    }
}
