package kxo.options;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import kxo.ai.external.EngineLog;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option {@code --engine-log}. */
public final class EngineLogOption {
    @Option(
            names = "--engine-log",
            paramLabel = "FILE",
            description =
                    "Append to FILE each line that an outside program is sent (>), answers (<), or prints on stderr (!).")
    private @Nullable Path file;

    Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    public EngineLog open(Consumer<String> warnings) {
        return file == null ? EngineLog.NONE : EngineLog.open(file, warnings);
    }
}
