package kxo.ai.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FingerprintTest {
    @TempDir
    Path folder;

    private String of(String spec) {
        return Fingerprint.of(AgentSpec.parse(spec.replace("DIR", folder.toString())));
    }

    @Test
    void settingsCountButNotTheirOrderOrTheName() {
        assertThat(of("mcts:iterations=5,solver=false"))
                .isEqualTo(of("mcts:name=a,solver=false,iterations=5"))
                .isNotEqualTo(of("mcts:iterations=6,solver=false"));
    }

    @Test
    void aFileThatAnArgumentNamesCountsByItsContent() throws IOException {
        Files.writeString(folder.resolve("a.sh"), "one");
        Files.writeString(folder.resolve("b.sh"), "one");
        String before = of("bot:command=sh,dir=DIR,arg=a.sh");
        assertThat(of("bot:command=sh,dir=DIR,arg=DIR/b.sh")).isEqualTo(before);
        Files.writeString(folder.resolve("a.sh"), "two");
        assertThat(of("bot:command=sh,dir=DIR,arg=a.sh")).isNotEqualTo(before);
    }

    @Test
    void aFolderCountsByItsFilesButNotByItsPlaceOrSkippedNames() throws IOException {
        Path weights = Files.createDirectories(folder.resolve("ada/data")).resolve("weights");
        Files.writeString(weights, "one");
        String before = Fingerprint.of(folder.resolve("ada"));
        Path moved = Files.move(folder.resolve("ada"), folder.resolve("bob"));
        assertThat(Fingerprint.of(moved)).isEqualTo(before);
        Files.writeString(Files.createDirectory(moved.resolve(".git")).resolve("HEAD"), "main");
        Files.createDirectory(moved.resolve("data/__MACOSX"));
        assertThat(Fingerprint.of(moved)).isEqualTo(before);
        Files.writeString(moved.resolve("data/weights"), "two");
        assertThat(Fingerprint.of(moved)).isNotEqualTo(before);
    }
}
