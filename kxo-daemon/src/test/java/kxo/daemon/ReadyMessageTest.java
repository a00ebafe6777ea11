package kxo.daemon;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import kxo.protocol.SocketFolder;
import org.junit.jupiter.api.Test;

class ReadyMessageTest {
    @Test
    void aDefaultFolderNeedsNoOption() {
        String message = ReadyMessage.of(new SocketFolder(Path.of("/tmp/kxo-7"), true), Map.of());
        assertThat(message.lines().toList())
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("kxo-daemon is ready"),
                        line -> assertThat(line).isEqualTo("  xo-user"),
                        line -> assertThat(line).isEqualTo("  socat -u UNIX-CONNECT:/tmp/kxo-7/kxo.sock -"));
    }

    @Test
    void aNamedFolderIsQuotedForTheShellAndForSocat() {
        assertThat(ReadyMessage.of(SocketFolder.named(Path.of("/tmp/a b,c")), Map.of()))
                .contains("  xo-user --dir '/tmp/a b,c'\n", "  socat -u 'UNIX-CONNECT:/tmp/a b\\,c/kxo.sock' -\n");
    }
}
