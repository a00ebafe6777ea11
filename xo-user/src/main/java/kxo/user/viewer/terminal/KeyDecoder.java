package kxo.user.viewer.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kxo.user.viewer.terminal.Key.Named;
import org.jspecify.annotations.Nullable;

/**
 * Turns a terminal's bytes into keys. An unknown escape sequence becomes one {@link Named#UNKNOWN}, so F2 (ESC O Q) is
 * never read as Q. A paste also becomes one unknown key, since each of its letters would otherwise act as a command.
 */
final class KeyDecoder {
    interface Source {
        int END = -1;
        int TIMEOUT = -2;

        /** Returns the terminal's next byte, {@code END}, or {@code TIMEOUT} after {@code millis}. */
        int read(long millis) throws IOException;
    }

    private static final char ESC = 0x1B;
    private static final char DELETE = 0x7F;
    private static final int FIRST_CONTINUATION_BYTE = 0x80;
    private static final int LAST_CONTINUATION_BYTE = 0xBF;
    private static final int SEQUENCE_MILLIS = 40;
    private static final int IDLE_MILLIS = 3_600_000;

    private static final String PASTE_START = "200~";
    private static final String PASTE_END = ESC + "[201~";
    private static final int PASTE_MILLIS = 2000;

    private static final int MAX_SEQUENCE = 32;
    private static final String SGR_MOUSE_PREFIX = "<";
    private static final Pattern LEFT_CLICK = Pattern.compile("<0;([0-9]{1,4});([0-9]{1,4})M");
    private static final int X10_OFFSET = 32;

    private final Source source;
    private int pushedBack = Source.TIMEOUT;

    KeyDecoder(Source source) {
        this.source = source;
    }

    /** Waits for the next key. Returns empty when the terminal has closed. */
    Optional<Key> next() throws IOException {
        while (true) {
            int first = pushedBack == Source.TIMEOUT ? source.read(IDLE_MILLIS) : pushedBack;
            pushedBack = Source.TIMEOUT;
            Key key = switch (first) {
                case Source.END, Source.TIMEOUT -> null;
                case '\r', '\n' -> Named.ENTER;
                case '\t' -> Named.TAB;
                case '\b', DELETE -> Named.BACKSPACE;
                case ESC -> afterEscape();
                default -> character(first);
            };
            if (key != null || first == Source.END) {
                return Optional.ofNullable(key);
            }
        }
    }

    /** Reads one UTF-8 character. NFKC normalization turns full-width characters, such as "ｄ", into ASCII. */
    private Key character(int first) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.write(first);
        // Count the leading one bits of the first byte, which give the length: 110xxxxx starts a 2-byte character.
        int length = Integer.numberOfLeadingZeros(~first & 0xFF) - (Integer.SIZE - Byte.SIZE);
        while (bytes.size() < length) {
            int next = source.read(SEQUENCE_MILLIS);
            if (next < FIRST_CONTINUATION_BYTE || next > LAST_CONTINUATION_BYTE) {
                pushedBack = next;
                break;
            }
            bytes.write(next);
        }
        String text = Normalizer.normalize(bytes.toString(UTF_8), Normalizer.Form.NFKC);
        return text.length() == 1 && text.charAt(0) < DELETE ? new Key.Typed(text.charAt(0)) : Named.UNKNOWN;
    }

    /** Decodes the bytes that follow ESC. Returns null for any mouse event other than a press of the left button. */
    private @Nullable Key afterEscape() throws IOException {
        int second = source.read(SEQUENCE_MILLIS);
        if (second < ' ' && second != '\r' && second != '\n') {
            pushedBack = second;
            return Named.ESCAPE;
        }
        if (second != '[' && second != 'O') {
            // A terminal sends Alt+q as ESC q, and Alt+Enter as ESC CR.
            character(second);
            return Named.UNKNOWN;
        }
        StringBuilder sequence = new StringBuilder();
        for (int next = source.read(SEQUENCE_MILLIS); next >= 0; next = source.read(SEQUENCE_MILLIS)) {
            sequence.append((char) next);
            // A byte from '@' upwards ends the sequence. '[' is an exception: the Linux console sends F1 as ESC [ [ A.
            if ((next >= '@' && next != '[') || sequence.length() > MAX_SEQUENCE) {
                break;
            }
        }
        if (second == '[' && "M".contentEquals(sequence)) {
            // The older X10 mouse protocol sends the button, the column and the row as one byte each, plus an offset.
            int button = source.read(SEQUENCE_MILLIS) - X10_OFFSET;
            int x = source.read(SEQUENCE_MILLIS) - X10_OFFSET - 1;
            int y = source.read(SEQUENCE_MILLIS) - X10_OFFSET - 1;
            return button == 0 ? new Key.Click(x, y) : null;
        }
        if (PASTE_START.contentEquals(sequence)) {
            skipPaste();
            return Named.UNKNOWN;
        }
        Matcher click = LEFT_CLICK.matcher(sequence);
        if (click.matches()) {
            return new Key.Click(Integer.parseInt(click.group(1)) - 1, Integer.parseInt(click.group(2)) - 1);
        }
        return switch (sequence.toString()) {
            case "A" -> Named.UP;
            case "B" -> Named.DOWN;
            case "C" -> Named.RIGHT;
            case "D" -> Named.LEFT;
            case "H", "1~", "7~" -> Named.HOME;
            case "F", "4~", "8~" -> Named.END;
            case "5~" -> Named.PAGE_UP;
            case "6~" -> Named.PAGE_DOWN;
            case "Z" -> Named.BACK_TAB;
            default -> sequence.indexOf(SGR_MOUSE_PREFIX) == 0 ? null : Named.UNKNOWN;
        };
    }

    private void skipPaste() throws IOException {
        String tail = " ".repeat(PASTE_END.length());
        // A long pause also ends the paste, in case its end marker was lost.
        for (int next; !tail.equals(PASTE_END) && (next = source.read(PASTE_MILLIS)) >= 0; ) {
            tail = tail.substring(1) + (char) next;
        }
    }
}
