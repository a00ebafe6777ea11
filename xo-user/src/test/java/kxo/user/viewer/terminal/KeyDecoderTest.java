package kxo.user.viewer.terminal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static kxo.user.viewer.terminal.Key.Named.UNKNOWN;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class KeyDecoderTest {
    /** In {@code input}, a NUL stands for a silence. */
    private static List<Key> keys(String input) throws IOException {
        Iterator<Integer> characters =
                input.chars().map(c -> c == 0 ? KeyDecoder.Source.TIMEOUT : c).iterator();
        KeyDecoder decoder = new KeyDecoder(millis -> characters.hasNext() ? characters.next() : KeyDecoder.Source.END);
        List<Key> keys = new ArrayList<>();
        for (Optional<Key> key = decoder.next(); key.isPresent(); key = decoder.next()) {
            keys.add(key.get());
        }
        return keys;
    }

    @Test
    void readsKeysInBothCursorModesAndClicks() throws IOException {
        assertThat(keys("\020\033[A\033OB\033[6~\0\033\0\033\033[Z\r\033[<0;12;5M\033[<0;12;5m"))
                .containsExactly(
                        new Key.Typed(Key.CTRL_P),
                        Key.Named.UP,
                        Key.Named.DOWN,
                        Key.Named.PAGE_DOWN,
                        Key.Named.ESCAPE,
                        Key.Named.ESCAPE,
                        Key.Named.BACK_TAB,
                        Key.Named.ENTER,
                        new Key.Click(11, 4));
    }

    @Test
    void aClickWithoutSgrReportsIsAClickAndNeverALetter() throws IOException {
        assertThat(keys("\033[M q%\033[M#q%\033[M \u00c8!\033[M`qq"))
                .containsExactly(new Key.Click(80, 4), new Key.Click(167, 0));
    }

    @Test
    void aPasteIsOneUnknownKeyWhateverItHoldsAndEndsEvenWithoutItsMark() throws IOException {
        assertThat(keys("a\033[200~q \r\003\033[A\033[201\033\033[201~b\033[200~\033[201~c\033[200~pq\0d"))
                .containsExactly(
                        new Key.Typed('a'),
                        UNKNOWN,
                        new Key.Typed('b'),
                        UNKNOWN,
                        new Key.Typed('c'),
                        UNKNOWN,
                        new Key.Typed('d'));
    }

    @Test
    void aLetterWithAltIsUnknownButALetterAfterEscIsTyped() throws IOException {
        assertThat(keys(utf8("\033q\033\177\033\r\033ｄ\033\0q")))
                .containsExactly(UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, Key.Named.ESCAPE, new Key.Typed('q'));
    }

    @Test
    void functionKeysAreNeverTakenForLetters() throws IOException {
        assertThat(keys("\033OP\033OQ\033[1;2Q\033[[A\033[15~x"))
                .containsExactly(UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, new Key.Typed('x'));
    }

    @Test
    void fullWidthCharactersBecomeAsciiAndEveryOtherCharacterIsOneUnknownKey() throws IOException {
        assertThat(keys(utf8("ｄ４？ж棋😀㎝")))
                .containsExactly(
                        new Key.Typed('d'), new Key.Typed('4'), Keymap.HELP, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN);
    }

    @Test
    void malformedUtf8SwallowsNoLaterKey() throws IOException {
        assertThat(keys("\351q\200\357\275\0\377\r"))
                .containsExactly(UNKNOWN, new Key.Typed('q'), UNKNOWN, UNKNOWN, UNKNOWN, Key.Named.ENTER);
    }

    /** The text's UTF-8 bytes, one in each char. */
    private static String utf8(String text) {
        return new String(text.getBytes(UTF_8), ISO_8859_1);
    }
}
