package kxo.base;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** Text utilities: formatting that doesn't depend on the locale, and the trimming and escaping of untrusted text. */
public final class Text {
    private static final int QUOTED_LENGTH = 40;
    private static final char NON_JOINER = 0x200C;
    private static final char JOINER = 0x200D;

    private Text() {}

    public static String resource(String path) {
        return new String(resourceBytes(path), UTF_8);
    }

    public static byte[] resourceBytes(String path) {
        return Uncheck.get(() -> IOUtils.resourceToByteArray(path));
    }

    /** Strips white space from both ends, after replacing byte order marks and no-break spaces with ordinary spaces. */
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

    /** Writes each control character as an escape such as {@code \x1b}, so that the text can't control a terminal. */
    public static String escape(String text) {
        StringBuilder shown = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            int c = text.codePointAt(at);
            // Zero-width joiners and non-joiners are dropped, because terminals disagree on the width of joined text.
            if (isPrintable(c)) {
                shown.appendCodePoint(c);
            } else if (c != NON_JOINER && c != JOINER) {
                shown.append(String.format(Locale.ROOT, c < 0x100 ? "\\x%02x" : "\\u%04x", c));
            }
        }
        return shown.toString();
    }

    public static boolean isPrintable(int codePoint) {
        int type = Character.getType(codePoint);
        return type != Character.CONTROL
                && type != Character.FORMAT
                && type != Character.LINE_SEPARATOR
                && type != Character.PARAGRAPH_SEPARATOR;
    }

    /** Returns untrusted text shortened, escaped and in single quotes, for use in a message. */
    public static String quote(String text) {
        return quote(text, QUOTED_LENGTH);
    }

    public static String quote(String text, int length) {
        return "'" + escape(shorten(text, length)) + "'";
    }

    public static String shorten(String text, int length) {
        return text.length() <= length ? text : text.substring(0, length - 3) + "...";
    }

    /** Quotes the text, if necessary, so that a POSIX shell reads it as one literal word. */
    public static String shellWord(String text) {
        return text.matches("[\\w/.:,+=@%-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
    }

    public static String decimal(double value, int places) {
        return BigDecimal.valueOf(value).setScale(places, RoundingMode.HALF_UP).toPlainString();
    }

    /** Formats a number with a comma between groups of three digits, such as "12,345". */
    public static String grouped(long value) {
        StringBuilder text = new StringBuilder(Long.toString(value));
        int firstDigit = value < 0 ? 1 : 0;
        for (int comma = text.length() - 3; comma > firstDigit; comma -= 3) {
            text.insert(comma, ',');
        }
        return text.toString();
    }

    /** Formats a number with its noun in the singular or plural, such as "1 move" or "2 moves". */
    public static String count(long number, String noun) {
        return grouped(number) + " " + noun + (number == 1 ? "" : "s");
    }

    public static String padRight(String text, int width) {
        return text + " ".repeat(Math.max(0, width - text.length()));
    }

    public static String padLeft(String text, int width) {
        return " ".repeat(Math.max(0, width - text.length())) + text;
    }

    /** Parses an integer in the range. Otherwise throws an {@link IllegalArgumentException} that mentions the name. */
    public static long number(String name, String text, long min, long max) {
        String digits = trim(text);
        if (digits.matches("[+-]?[0-9]{1,18}")) {
            long value = Long.parseLong(digits);
            if (value >= min && value <= max) {
                return value;
            }
        }
        throw new IllegalArgumentException(
                name + " must be a whole number from " + min + " to " + max + ", not " + quote(text));
    }
}
