package kxo.ai.external;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.Locale;
import java.util.function.Consumer;
import kxo.base.AppendedFile;
import kxo.base.Failure;
import kxo.base.RateLimitedLog;
import kxo.base.Text;
import org.jspecify.annotations.Nullable;

/** The file of {@code --engine-log}, which gets every line that an external agent receives or prints. Thread-safe. */
public final class EngineLog {
    public static final EngineLog NONE = new EngineLog(null, warning -> {});

    private static final DateTimeFormatter TIME =
            new DateTimeFormatterBuilder().appendInstant(3).toFormatter(Locale.ROOT);

    private final @Nullable AppendedFile file;
    private final RateLimitedLog warnings;

    private EngineLog(@Nullable AppendedFile file, Consumer<String> warnings) {
        this.file = file;
        this.warnings = new RateLimitedLog(System::nanoTime, warnings);
    }

    public static EngineLog open(Path path, Consumer<String> warnings) {
        return new EngineLog(AppendedFile.require(path, "write the engine log"), warnings);
    }

    /** Logs a line. {@code direction} is &gt; for the program's stdin, &lt; for its stdout, and ! for its stderr. */
    void write(String source, char direction, String line) {
        if (file != null) {
            append(file, TIME.format(Instant.now()) + " " + Text.escape(source + " " + direction + " " + line));
        }
    }

    private synchronized void append(AppendedFile log, String line) {
        try {
            log.append(line);
        } catch (IOException e) {
            warnings.log("cannot write the engine log " + log.path() + ": " + Failure.reason(e));
        }
    }
}
