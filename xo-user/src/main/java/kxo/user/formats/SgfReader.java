package kxo.user.formats;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kxo.base.Text;
import kxo.game.Rules;
import org.jspecify.annotations.Nullable;

/**
 * Reads the syntax of one SGF game tree. It keeps the properties of the main line, which are those before the first
 * closing parenthesis. {@link SgfFormat} gives them their meaning.
 */
final class SgfReader {
    record Property(String name, String value) {}

    /** Some programs put each move in brackets of its own. */
    private static final int MAX_NESTING = 1000;

    private static final int MAX_LOOK_AHEAD = 256;

    private static final Pattern START = Pattern.compile("\\(\\s*;\\s*(?:[A-Za-z]{1,20}\\s*(?:\\[|$)|[;()]|$)");

    private static final Pattern CHARSET = Pattern.compile("(?i)(?<![a-z])CA\\s*\\[([^]]{1,40})]");

    private final List<Property> mainLine = new ArrayList<>();
    private final StringBuilder name = new StringBuilder();
    private final StringBuilder value = new StringBuilder();
    private @Nullable SgfCharset declared;
    private boolean inValue;
    private boolean escaped;
    private boolean afterValue;
    private boolean onMainLine = true;
    private int nesting;

    private SgfReader() {}

    static boolean starts(String line) {
        return START.matcher(line).lookingAt();
    }

    /** Reads the tree that begins at {@code start}. Any text after the tree stays in {@code lines}. */
    static GameEntry read(TextLines.Line start, TextLines lines) throws IOException {
        SgfReader tree = new SgfReader();
        long size = 0;
        for (TextLines.Line line = start; line != null; line = lines.read()) {
            String text = line.bytes();
            tree.lookForCharset(text);
            for (int at = tree.nesting == 0 ? text.indexOf('(') : 0; at < text.length(); at++) {
                tree.take(text.charAt(at));
                if (tree.nesting == 0) {
                    lines.putBack(line, at + 1);
                    return SgfFormat.entry(start.number(), tree.decodedMainLine());
                }
                if (tree.nesting > MAX_NESTING) {
                    lines.abandon();
                    return GameEntry.damaged(
                            start.number(),
                            "SGF nested deeper than the limit of " + Text.grouped(MAX_NESTING)
                                    + "; the rest is not read");
                }
            }
            size += text.length();
            if (size > TextLines.MAX_LENGTH || line.tooLong()) {
                lines.abandon();
                return GameEntry.damaged(
                        start.number(),
                        "an SGF game or line longer than the limit of " + Text.count(TextLines.MAX_LENGTH, "character")
                                + "; the rest is not read");
            }
            tree.take('\n');
        }
        return GameEntry.damaged(start.number(), "the SGF is cut short: a closing bracket is missing");
    }

    /** Looks ahead, since a player's name may come before the {@code CA} that says how to read the name. */
    private void lookForCharset(String line) {
        if (declared == null) {
            Matcher property = CHARSET.matcher(line).region(0, Math.min(line.length(), MAX_LOOK_AHEAD));
            declared = property.find() ? SgfCharset.named(property.group(1)) : null;
        }
    }

    private SgfCharset charset() {
        return declared == null ? SgfCharset.DEFAULT : declared;
    }

    private List<Property> decodedMainLine() {
        return mainLine.stream()
                .map(property ->
                        new Property(property.name(), Text.trim(charset().decode(property.value()))))
                .toList();
    }

    private void take(char character) {
        if (inValue) {
            takeInValue(character);
        } else if (character == '[') {
            inValue = true;
            value.setLength(0);
        } else if (character == '(' || character == ')') {
            nesting += character == '(' ? 1 : -1;
            onMainLine &= character == '(';
        } else if (character < 0x80 && Character.isLetter(character)) {
            // A property may have several values, so its name lasts until the next one starts.
            name.setLength(afterValue ? 0 : name.length());
            name.append(character);
            afterValue = false;
        }
    }

    private void takeInValue(char character) {
        if (escaped) {
            value.append(character == '\n' ? "" : character);
            escaped = false;
        } else if ((character == '\\' || character == ']') && charset().endsCharacter(value, character)) {
            value.append(character);
        } else if (character == '\\') {
            escaped = true;
        } else if (character != ']') {
            value.append(character == '\n' ? ' ' : character);
        } else {
            inValue = false;
            afterValue = true;
            if (shortName().equals("CA")) {
                declared = SgfCharset.named(value.toString());
            }
            if (onMainLine) {
                mainLine.add(new Property(shortName(), value.toString()));
            }
        }
    }

    /** Old files spell names out, as in {@code PlayerBlack}, and only the capitals count. */
    private String shortName() {
        String spelt = name.substring(0, Math.min(name.length(), Rules.MAX_SIDE));
        return spelt.length() <= 2 ? spelt.toUpperCase(Locale.ROOT) : spelt.replaceAll("[a-z]", "");
    }
}
