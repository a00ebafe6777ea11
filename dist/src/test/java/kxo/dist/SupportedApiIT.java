package kxo.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kxo.base.Text;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The example of the supported API, taken from the docs, against the packaged jar. */
class SupportedApiIT {
    @AutoClose
    private final Workspace here = new Workspace();

    @Test
    void theDocumentedClientCompilesAndRuns() throws IOException {
        Matcher example = Pattern.compile("```java\n(import .*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Installation.HOME.resolve("share/doc/kxo/docs/api.md")));
        assertThat(example.find()).isTrue();
        Files.writeString(here.file("Example.java"), example.group(1));
        here.daemon("--preset classic --delay 1");

        String jar = Text.shellWord(Installation.HOME.resolve("lib/xo-user.jar").toString());
        assertThat(here.output("\"$JAVA_HOME/bin/java\" -cp " + jar + " Example.java")
                        .lines())
                .satisfiesExactly(
                        line -> assertThat(line).isEqualTo("C1 win"),
                        line -> assertThat(line).matches("[OX] won in 5 moves"));
    }
}
