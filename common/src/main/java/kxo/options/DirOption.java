package kxo.options;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import kxo.protocol.SocketFolder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

public final class DirOption {
    public static final String NAME = "--dir";

    @Option(
            names = NAME,
            paramLabel = "DIR",
            description =
                    "The folder of the daemon's sockets. Default: $KXO_DIR, else $XDG_RUNTIME_DIR/kxo, else /tmp/kxo-$UID.")
    private @Nullable Path dir;

    public Optional<Path> named() {
        return Optional.ofNullable(dir);
    }

    public List<SocketFolder> candidates() {
        return SocketFolder.candidates(named(), System.getenv());
    }
}
