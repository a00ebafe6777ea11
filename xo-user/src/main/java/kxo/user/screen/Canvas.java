package kxo.user.screen;

import java.util.Arrays;

/**
 * A screen's worth of characters and styles. It takes only characters that are known to be one cell wide and harmless,
 * so outside text can neither act on the terminal nor upset the layout.
 */
public final class Canvas {
    private static final String GLYPHS = "─│┌┐└┘├┤┬┴┼╭╮╰╯━┃┏┓┗┛═║·▸…▀▄█←→↑↓";
    private static final String IN_ASCII = "-|+++++++++++++=#####~!.>~###<>^v";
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

    public char character(int x, int y) {
        return characters[y * width + x];
    }

    public Style style(int x, int y) {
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

    /** Draws the edge of an area. {@code pieces} are its horizontal, its vertical, and its corners in reading order. */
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
