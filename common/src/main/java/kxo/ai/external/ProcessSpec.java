package kxo.ai.external;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import kxo.base.Failure;
import kxo.base.Text;

/**
 * How to run an outside program.
 *
 * @param name the program's name in the log
 * @param command the program's full path, and its arguments
 * @param folder the program's working folder, if it differs from ours
 * @param timeout how long past its own time a reply may come
 */
public record ProcessSpec(
        String name,
        List<String> command,
        Optional<Path> folder,
        Duration timeout,
        EngineLog log,
        LongSupplier nanoClock) {
    /** The time that a program has to load, on top of its time for the first answer. */
    public static final Duration START_TIME = Duration.ofSeconds(10);

    /** How long past its own time a reply may come, unless {@code --move-timeout} is given. */
    public static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(10);

    /** Checks that there is such a program and folder, without running anything. */
    public ProcessSpec {
        Path program = locate(command.get(0));
        command = Stream.concat(Stream.of(program.toString()), command.stream().skip(1))
                .toList();
        if (folder.isPresent() && !Files.isDirectory(folder.get())) {
            throw new Failure("cannot run " + Text.plain(name + " in " + folder.get()) + ": no such folder");
        }
    }

    public ProcessSpec(String name, List<String> command, Optional<Path> folder, Duration timeout, EngineLog log) {
        this(name, command, folder, timeout, log, System::nanoTime);
    }

    /** Whether the program is a script that was saved with CRLF. */
    boolean isScriptWithCrlf() {
        try {
            return FirstLine.of(Path.of(command.get(0))).hasCrlf();
        } catch (IOException e) {
            return false;
        }
    }

    private static Path locate(String program) {
        return ProcessGroup.find(program)
                .orElseThrow(
                        () -> new Failure("cannot run " + Text.plain(program) + ": no such executable file. Give its"
                                + " path, such as ./mine, and any arguments with arg=; it is run without a shell"));
    }
}
