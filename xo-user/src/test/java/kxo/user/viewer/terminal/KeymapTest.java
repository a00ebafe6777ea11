package kxo.user.viewer.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import kxo.user.viewer.terminal.Key.Named;
import kxo.user.viewer.terminal.Keymap.Hint;
import org.junit.jupiter.api.Test;

class KeymapTest {
    private static final Keymap<StringBuilder> KEYS = new Keymap<>(List.of(
            new KeyBinding<StringBuilder>("a, b", "write A")
                    .withHint(2, "a", "A")
                    .on("ab", text -> text.append('A')),
            new KeyBinding<StringBuilder>().withHint(1, "Esc", "clear").on(Named.ESCAPE, text -> text.setLength(0))));

    @Test
    void theHelpAndTheKeyLineComeFromTheTable() {
        assertThat(KEYS.help()).containsExactly(new Hint("a, b", "write A"));
        assertThat(KEYS.hints()).extracting(Hint::keys).containsExactly("Esc", "a");
    }

    @Test
    void aKeyActsInEitherCaseAndAnUnboundKeyDoesNothing() {
        StringBuilder text = new StringBuilder();
        assertThat(KEYS.press(new Key.Typed('B'), text)).isTrue();
        assertThat(KEYS.press(new Key.Typed('c'), text)).isFalse();
        assertThat(text).hasToString("A");
    }
}
