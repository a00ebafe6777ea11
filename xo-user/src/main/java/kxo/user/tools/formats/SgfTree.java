package kxo.user.tools.formats;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import kxo.base.Text;

/**
 * Parses the syntax of one SGF game tree, line by line. Only the properties of the main line are kept, which are all
 * properties before the first closing parenthesis.
 *
 * <p>The CA property, which names the character set, may appear anywhere in the tree. The parser therefore works on raw
 * bytes, each stored in one char, and decodes the values at the end.
 */
final class SgfTree {
    /**
     * One property value, such as B[hh]. Stray text outside any brackets becomes a property with an empty name.
     * {@code valid} is false if a byte could not be decoded.
     */
    record Property(String name, String value, boolean valid) {}

    /** The deepest nesting of parentheses. The limit is high because some programs nest every move one level deeper. */
    private static final int MAX_NESTING = 1000;

    private static final Pattern AFTER_VALUE = Pattern.compile("\\s*+(?:$|[\\[;()]|[A-Za-z]++\\s*+\\[)");

    private final List<Property> mainLine = new ArrayList<>();
    private final StringBuilder word = new StringBuilder();
    private final StringBuilder value = new StringBuilder();
    private String name = "";
    private Charset charset = UTF_8;
    private boolean inValue;
    private boolean escaped;
    private boolean onMainLine = true;
    private int nesting;
    private int size;

    /** Parses a line from the offset {@code from} until the line or the tree ends, and returns the offset reached. */
    int parseLine(TextLines.Line line, int from) {
        for (int offset = from; offset <= line.bytes().length(); offset++) {
            parseByte(line.bytes(), offset);
            if (isComplete()) {
                return offset + 1;
            }
            if (nesting > MAX_NESTING) {
                throw limitExceeded("SGF nested deeper than the limit of " + Text.grouped(MAX_NESTING));
            }
        }
        size += line.bytes().length() - from;
        if (size > TextLines.MAX_LENGTH || line.tooLong()) {
            throw limitExceeded(
                    "an SGF game or line longer than the limit of " + Text.count(TextLines.MAX_LENGTH, "character"));
        }
        return line.bytes().length();
    }

    private static IllegalArgumentException limitExceeded(String limit) {
        return new IllegalArgumentException(limit + "; the rest is not read");
    }

    boolean isComplete() {
        return nesting == 0 && !onMainLine;
    }

    List<Property> mainLine() {
        return mainLine.stream().map(this::decoded).toList();
    }

    private Property decoded(Property bytes) {
        DecodedText text = decode(bytes.value());
        return new Property(bytes.name(), Text.trim(text.text()), text.valid());
    }

    /** Parses the byte at {@code offset}. An offset equal to the line's length stands for the line ending. */
    private void parseByte(String line, int offset) {
        char next = offset < line.length() ? line.charAt(offset) : '\n';
        if (!inValue) {
            parseOutsideValue(next);
        } else if (escaped) {
            value.append(next == '\n' ? "" : next);
            escaped = false;
        } else if ((next != '\\' && next != ']') || isTrailByte(line, offset)) {
            value.append(next == '\n' ? ' ' : next);
        } else if (next == '\\') {
            escaped = true;
        } else {
            inValue = false;
            charset = name.equals("CA") ? charsetNamed(value.toString()) : charset;
            addProperty(name, value);
        }
    }

    private void parseOutsideValue(char next) {
        if (next == '[') {
            // A property may have several values, as in AB[hh][ii], so a value without a name reuses the last name.
            name = word.isEmpty() ? name : shortName(word.toString());
            word.setLength(0);
            value.setLength(0);
            inValue = true;
        } else if (next == ';' || next == '(' || next == ')') {
            if (!word.isEmpty()) {
                addProperty("", word);
            }
            word.setLength(0);
            name = "";
            nesting += next == '(' ? 1 : next == ')' ? -1 : 0;
            onMainLine &= next != ')';
        } else if (next > ' ' && next < 0x80) {
            word.append(next);
        }
    }

    private void addProperty(String property, CharSequence bytes) {
        if (onMainLine) {
            mainLine.add(new Property(property, bytes.toString(), true));
        }
    }

    /** Converts an old-style long property name to the standard name by keeping its capitals: "PlayerBlack" is "PB". */
    private static String shortName(String longName) {
        String capitals = longName.replaceAll("[a-z,]", "");
        return longName.length() <= 2 || capitals.isEmpty() ? longName.toUpperCase(Locale.ROOT) : capitals;
    }

    /** Returns whether a backslash or "]" is the second byte of a character, as it can be in Big5, GBK or Shift_JIS. */
    private boolean isTrailByte(String line, int offset) {
        int start = value.length();
        while (start > 0 && value.charAt(start - 1) >= 0x80) {
            start--;
        }
        String before = value.substring(start);
        if (before.isEmpty() || decode(before).valid()) {
            return false;
        }
        // A "]" may close the value or be the second byte of a character. Treat the "]" as a second byte if the two
        // bytes form a valid character, or if the text after the "]" would be invalid SGF.
        return line.charAt(offset) == '\\'
                || decode(before + ']').valid()
                || !AFTER_VALUE.matcher(line).region(offset + 1, line.length()).lookingAt();
    }

    private DecodedText decode(String bytes) {
        DecodedText declared = DecodedText.of(bytes, charset);
        // Fall back to UTF-8, because text editors often convert a file to UTF-8 without updating its CA property.
        DecodedText asUtf8 = declared.valid() ? declared : DecodedText.of(bytes, UTF_8);
        return asUtf8.valid() ? asUtf8 : declared;
    }

    /** Returns the named character set, or UTF-8 if that set is unknown or, like UTF-16, incompatible with ASCII. */
    private static Charset charsetNamed(String name) {
        try {
            Charset charset = Charset.forName(name.strip());
            return new String(name.getBytes(US_ASCII), charset).equals(name) ? charset : UTF_8;
        } catch (IllegalArgumentException unknown) {
            return UTF_8;
        }
    }
}
