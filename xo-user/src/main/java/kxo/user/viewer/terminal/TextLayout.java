package kxo.user.viewer.terminal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import kxo.base.Text;
import org.jline.utils.WCWidth;

/** Measures, shortens and aligns text by its width in terminal columns. An emoji, for example, takes two columns. */
public final class TextLayout {
    private TextLayout() {}

    /** Returns a character's width in columns. A control character has width 1, because it is drawn as "?". */
    public static int width(int codePoint) {
        int width = WCWidth.wcwidth(codePoint);
        return width < 0 ? 1 : width;
    }

    public static int width(String text) {
        return text.codePoints().map(TextLayout::width).sum();
    }

    static String head(String text, int columns) {
        int end = 0;
        for (int used = 0; end < text.length() && (used += width(text.codePointAt(end))) <= columns; ) {
            end = text.offsetByCodePoints(end, 1);
        }
        return text.substring(0, end);
    }

    /** Returns the longest suffix that fits in this many columns and doesn't start with a combining accent. */
    static String tail(String text, int columns) {
        int start = 0;
        for (int left = width(text); start < text.length(); start = text.offsetByCodePoints(start, 1)) {
            int first = width(text.codePointAt(start));
            if (left <= columns && first > 0) {
                break;
            }
            left -= first;
        }
        return text.substring(start);
    }

    /** Replaces the middle of a long name with "…". The end is kept because similar names often differ only there. */
    public static String elideMiddle(String name, int width) {
        String text = Text.escape(name);
        if (width(text) <= width || width < 2) {
            return text;
        }
        int head = (width - 1) / 2;
        return head(text, head) + "…" + tail(text, width - 1 - head);
    }

    /** Breaks a paragraph into lines at its spaces. A word that is longer than the width gets a line of its own. */
    public static List<String> wrap(String paragraph, int width) {
        List<String> lines = new ArrayList<>();
        String line = "";
        for (String word : Text.words(Text.escape(paragraph))) {
            if (!line.isEmpty() && width(line + " " + word) > width) {
                lines.add(line);
                line = word;
            } else {
                line = line.isEmpty() ? word : line + " " + word;
            }
        }
        lines.add(line);
        return lines;
    }

    public static List<String> wrap(List<String> paragraphs, int width) {
        return paragraphs.stream().flatMap(text -> wrap(text, width).stream()).toList();
    }

    public static String padRight(String text, int columns) {
        return text + " ".repeat(Math.max(0, columns - width(text)));
    }

    /** Formats a table, without a final newline. The first column is left-aligned, and the others are right-aligned. */
    public static String table(List<List<String>> rows) {
        int[] widths = new int[rows.get(0).size()];
        for (List<String> row : rows) {
            Arrays.setAll(widths, column -> Math.max(widths[column], width(row.get(column))));
        }
        StringJoiner lines = new StringJoiner("\n");
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder(padRight(row.get(0), widths[0]));
            for (int column = 1; column < widths.length; column++) {
                String cell = row.get(column);
                line.append(" ".repeat(2 + widths[column] - width(cell))).append(cell);
            }
            lines.add(line);
        }
        return lines.toString();
    }
}
