package kxo.user.viewer.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Compares screens with the files in src/test/golden. After a deliberate change, run with -Dgolden=update. */
public final class Golden {
    private Golden() {}

    public static void assertGolden(String name, String actual) throws IOException {
        Path file = Path.of("src/test/golden", name);
        if ("update".equals(System.getProperty("golden"))) {
            Files.writeString(file, actual);
        }
        assertThat(actual).isEqualTo(Files.readString(file));
    }
}
