package kxo.base;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class TextTest {
    @Test
    void commasSeparateGroupsOfThreeDigits() {
        assertThat(LongStream.of(0, 999, 1000, 123_456, 1_234_567, -999, -1000).mapToObj(Text::grouped))
                .containsExactly("0", "999", "1,000", "123,456", "1,234,567", "-999", "-1,000");
    }

    @Test
    void escapingKeepsCharactersThatNeedTwoChars() {
        assertThat(Text.escape("a😀\033b")).isEqualTo("a😀\\x1bb");
    }
}
