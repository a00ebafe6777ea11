package kxo.ai.external;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import kxo.base.Failure;
import kxo.base.Lists;
import kxo.base.Text;

/**
 * Describes how to run an external agent's program.
 *
 * @param name the program's name in the engine log
 * @param command the program's path, followed by its arguments
 * @param folder the program's working folder; empty to use kxo's working folder
 * @param timeout how much longer than the agent's {@code time=} setting a reply may take
 * @param supervisor creates the supervisor of a process that has just been started
 */
public record ProcessSpec(
        String name,
        List<String> command,
        Optional<Path> folder,
        Duration timeout,
        EngineLog log,
        Function<Process, Supervisor> supervisor) {
    /** The extra time that a program gets for its first answer, in which it can load. */
    public static final Duration START_TIME = Duration.ofSeconds(10);

    /** The value of {@link #timeout()} for commands that have no {@code --move-timeout} option. */
    public static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(10);

    /** Resolves the program's full path, and checks that the program and the folder exist. Nothing is run yet. */
    public ProcessSpec {
        String program = locate(command.get(0)).toString();
        command = Lists.concat(List.of(program), command.subList(1, command.size()));
        if (folder.isPresent() && !Files.isDirectory(folder.get())) {
            throw new Failure("cannot run " + Text.escape(name + " in " + folder.get()) + ": no such folder");
        }
    }

    public ProcessSpec(String name, List<String> command, Optional<Path> folder, Duration timeout, EngineLog log) {
        this(name, command, folder, timeout, log, process -> Supervisor.wallClock(System::nanoTime));
    }

    public Path program() {
        return Path.of(command.get(0));
    }

    boolean isScriptWithCrlf() {
        try {
            return FirstLine.of(program()).hasCrlf();
        } catch (IOException e) {
            return false;
        }
    }

    private static Path locate(String program) {
        return ProcessGroup.find(program)
                .orElseThrow(
                        () -> new Failure("cannot run " + Text.escape(program) + ": no such executable file. Give its"
                                + " path, such as ./mine, and any arguments with arg=; it is run without a shell"));
    }
}
