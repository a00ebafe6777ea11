package kxo.user.viewer.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import kxo.base.Text;
import org.junit.jupiter.api.Test;

class TextLayoutTest {
    @Test
    void namesInAnyScriptKeepTheColumnsInLine() {
        List<List<String>> rows = List.of(
                List.of("agent", "won"),
                List.of("张三", "1"),
                List.of("Иван", "20"),
                List.of("Zoe\u0308", "3"),
                List.of(Text.escape("👩\u200d🔬"), "4"));
        assertThat(TextLayout.table(rows).lines())
                .containsExactly("agent  won", "张三     1", "Иван    20", "Zoe\u0308      3", "👩🔬     4");
    }
}
