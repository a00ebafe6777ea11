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
 * The syntax of one SGF game tree. It keeps the properties of the main line, which are those before the first closing
 * parenthesis. A game may name its character set anywhere, so the tree takes bytes, each as one char.
 */
final class SgfTree {
    /** Text that stands outside all brackets is a property without a name. */
    record Property(String name, String value, boolean whole) {}

    /** Some programs put each move in brackets of its own. */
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

    /** Takes the bytes of a line up to the end of the tree, and returns where it stopped. Past a limit, it throws. */
    int take(TextLines.Line line, int from) {
        for (int at = from; at <= line.bytes().length(); at++) {
            takeByte(line.bytes(), at);
            if (isComplete()) {
                return at + 1;
            }
            if (nesting > MAX_NESTING) {
                throw pastLimit("SGF nested deeper than the limit of " + Text.grouped(MAX_NESTING));
            }
        }
        size += line.bytes().length() - from;
        if (size > TextLines.MAX_LENGTH || line.tooLong()) {
            throw pastLimit(
                    "an SGF game or line longer than the limit of " + Text.count(TextLines.MAX_LENGTH, "character"));
        }
        return line.bytes().length();
    }

    private static IllegalArgumentException pastLimit(String limit) {
        return new IllegalArgumentException(limit + "; the rest is not read");
    }

    boolean isComplete() {
        return nesting == 0 && !onMainLine;
    }

    List<Property> mainLine() {
        return mainLine.stream().map(this::decoded).toList();
    }

    private Property decoded(Property bytes) {
        Decoded text = decode(bytes.value());
        return new Property(bytes.name(), Text.trim(text.text()), text.whole());
    }

    /** Takes the byte at {@code at}, or the line's ending if {@code at} is the line's length. */
    private void takeByte(String line, int at) {
        char next = at < line.length() ? line.charAt(at) : '\n';
        if (!inValue) {
            takeBetweenValues(next);
        } else if (escaped) {
            value.append(next == '\n' ? "" : next);
            escaped = false;
        } else if ((next != '\\' && next != ']') || isSecondByte(line, at)) {
            value.append(next == '\n' ? ' ' : next);
        } else if (next == '\\') {
            escaped = true;
        } else {
            inValue = false;
            charset = name.equals("CA") ? named(value.toString()) : charset;
            keep(name, value);
        }
    }

    private void takeBetweenValues(char next) {
        if (next == '[') {
            // A property may have several values, so its name lasts until the next one starts.
            name = word.isEmpty() ? name : shortName(word.toString());
            word.setLength(0);
            value.setLength(0);
            inValue = true;
        } else if (next == ';' || next == '(' || next == ')') {
            if (!word.isEmpty()) {
                keep("", word);
            }
            word.setLength(0);
            name = "";
            nesting += next == '(' ? 1 : next == ')' ? -1 : 0;
            onMainLine &= next != ')';
        } else if (next > ' ' && next < 0x80) {
            word.append(next);
        }
    }

    private void keep(String property, CharSequence bytes) {
        if (onMainLine) {
            mainLine.add(new Property(property, bytes.toString(), true));
        }
    }

    /** Old files spell names out, as in {@code PlayerBlack}, and only the capitals count. */
    private static String shortName(String spelt) {
        String capitals = spelt.replaceAll("[a-z,]", "");
        return spelt.length() <= 2 || capitals.isEmpty() ? spelt.toUpperCase(Locale.ROOT) : capitals;
    }

    /**
     * In Big5, GBK and Shift_JIS, a backslash or a bracket can be the second byte of a character. Where the set doesn't
     * tell, a bracket ends the value only if SGF follows it.
     */
    private boolean isSecondByte(String line, int at) {
        int start = value.length();
        while (start > 0 && value.charAt(start - 1) >= 0x80) {
            start--;
        }
        String before = value.substring(start);
        if (before.isEmpty() || decode(before).whole()) {
            return false;
        }
        return line.charAt(at) == '\\'
                || decode(before + ']').whole()
                || !AFTER_VALUE.matcher(line).region(at + 1, line.length()).lookingAt();
    }

    /** Editors often save a file as UTF-8 and leave {@code CA} as it was. */
    private Decoded decode(String bytes) {
        Decoded declared = Decoded.of(bytes, charset);
        Decoded resaved = declared.whole() ? declared : Decoded.of(bytes, UTF_8);
        return resaved.whole() ? resaved : declared;
    }

    /** A set that Java doesn't know, or in which the name itself can't have been written, counts as missing. */
    private static Charset named(String name) {
        try {
            Charset set = Charset.forName(name.strip());
            return new String(name.getBytes(US_ASCII), set).equals(name) ? set : UTF_8;
        } catch (IllegalArgumentException unknown) {
            return UTF_8;
        }
    }
}
