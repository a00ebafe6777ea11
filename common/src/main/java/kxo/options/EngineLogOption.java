package kxo.options;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import kxo.ai.external.EngineLog;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option {@code --engine-log}, which names a file that logs all communication with external agents. */
public final class EngineLogOption {
    @Option(
            names = "--engine-log",
            paramLabel = "FILE",
            description = "Append to FILE each line of an external agent's stdin (>), stdout (<) and stderr (!).")
    private @Nullable Path file;

    Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    public EngineLog open(Consumer<String> warnings) {
        return file == null ? EngineLog.NONE : EngineLog.open(file, warnings);
    }
}
