package kxo.user.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;

/**
 * The character set that an SGF game names in {@code CA}. Editors often save such a file as UTF-8 and leave {@code CA}
 * as it was, so text that only UTF-8 can decode stays UTF-8. In the arguments, each char is one byte.
 */
record SgfCharset(Charset declared) {
    static final SgfCharset DEFAULT = new SgfCharset(UTF_8);

    static SgfCharset named(String name) {
        try {
            return new SgfCharset(Charset.forName(name.strip()));
        } catch (IllegalArgumentException unknown) {
            return DEFAULT;
        }
    }

    String decode(String bytes) {
        String text = decode(bytes, declared);
        return isUtf8(bytes) && (isDamaged(text) || bytes.chars().allMatch(unit -> unit < 0x80))
                ? decode(bytes, UTF_8)
                : text;
    }

    /** Whether {@code next} is the second byte of a character. In Big5 and Shift_JIS, a backslash or a bracket can be. */
    boolean endsCharacter(CharSequence before, char next) {
        int start = before.length();
        while (start > 0 && before.charAt(start - 1) >= 0x80) {
            start--;
        }
        String bytes = before.subSequence(start, before.length()).toString() + next;
        return !isUtf8(bytes) && !decode(bytes, declared).endsWith(String.valueOf(next));
    }

    private static boolean isUtf8(String bytes) {
        return !isDamaged(decode(bytes, UTF_8));
    }

    private static boolean isDamaged(String text) {
        return text.indexOf('\uFFFD') >= 0;
    }

    private static String decode(String bytes, Charset charset) {
        return new String(bytes.getBytes(ISO_8859_1), charset);
    }
}
