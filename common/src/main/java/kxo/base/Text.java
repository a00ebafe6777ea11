package kxo.base;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.IOUtils;

/** Formatting that ignores the locale, and the cleaning of text from outside. */
public final class Text {
    private static final int QUOTED_LENGTH = 40;
    private static final char NON_JOINER = 0x200C;
    private static final char JOINER = 0x200D;

    private Text() {}

    /** A text file from our own jar. */
    public static String resource(String path) {
        return new String(resourceBytes(path), UTF_8);
    }

    public static byte[] resourceBytes(String path) {
        try {
            return IOUtils.resourceToByteArray(path);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Removes white space at both ends, counting byte order marks and no-break spaces as such. */
    public static String trim(String text) {
        return text.replace('\uFEFF', ' ').replace('\u00A0', ' ').strip();
    }

    public static List<String> words(String text) {
        String trimmed = trim(text);
        return trimmed.isEmpty() ? List.of() : List.of(trimmed.split("\\s+"));
    }

    public static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }

    /**
     * Spells out control characters, so that a terminal shows them and doesn't obey them. The joiners in Persian names
     * and in emoji are left out, because terminals disagree on the width of what they join.
     */
    public static String plain(String text) {
        StringBuilder shown = new StringBuilder(text.length());
        for (int c : text.codePoints().toArray()) {
            if (isPlain(c)) {
                shown.appendCodePoint(c);
            } else if (c != NON_JOINER && c != JOINER) {
                shown.append(String.format(Locale.ROOT, c < 0x100 ? "\\x%02x" : "\\u%04x", c));
            }
        }
        return shown.toString();
    }

    /** Whether a terminal only shows this character, and does nothing else. */
    public static boolean isPlain(int codePoint) {
        int type = Character.getType(codePoint);
        return type != Character.CONTROL
                && type != Character.FORMAT
                && type != Character.LINE_SEPARATOR
                && type != Character.PARAGRAPH_SEPARATOR;
    }

    /** Outside text as it is cited in a message: short, plain and in quotes. */
    public static String quote(String text) {
        return quote(text, QUOTED_LENGTH);
    }

    public static String quote(String text, int length) {
        return "'" + plain(shorten(text, length)) + "'";
    }

    public static String shorten(String text, int length) {
        return text.length() <= length ? text : text.substring(0, length - 3) + "...";
    }

    /** One word for a POSIX shell. */
    public static String shellWord(String text) {
        return text.matches("[\\w/.:,+=@%-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
    }

    public static String decimal(double value, int places) {
        return BigDecimal.valueOf(value).setScale(places, RoundingMode.HALF_UP).toPlainString();
    }

    public static String grouped(long value) {
        return Long.toString(value).replaceAll("\\B(?=(\\d{3})+$)", ",");
    }

    /** A number with its noun, such as "1 move" or "2 moves". */
    public static String count(long number, String noun) {
        return grouped(number) + " " + noun + (number == 1 ? "" : "s");
    }

    public static String padRight(String text, int width) {
        return text + " ".repeat(Math.max(0, width - text.length()));
    }

    public static String padLeft(String text, int width) {
        return " ".repeat(Math.max(0, width - text.length())) + text;
    }

    /** Reads a whole number, or says what {@code name} must be. */
    public static long number(String name, String text, long least, long most) {
        String digits = trim(text);
        if (digits.matches("[+-]?[0-9]{1,18}")) {
            long value = Long.parseLong(digits);
            if (value >= least && value <= most) {
                return value;
            }
        }
        throw new IllegalArgumentException(
                name + " must be a whole number from " + least + " to " + most + ", not " + quote(text));
    }
}
