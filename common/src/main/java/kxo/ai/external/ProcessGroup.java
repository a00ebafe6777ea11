package kxo.ai.external;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/**
 * A program with all its descendants. The program runs in a session of its own, so Ctrl+C at our terminal doesn't reach
 * it, and one signal to its process group reaches even orphaned children. A small shell, the guard, sends that signal
 * when its pipe from our process closes. The kernel closes the pipe however we end, even by SIGKILL.
 */
final class ProcessGroup {
    private static final String GUARD =
            "trap '' INT HUP TERM; read -r pid || exit; read -r _; kill -s KILL -- -$pid || kill -s KILL $pid";

    /** Where there is no setsid(1), only the descendants of a program that is still alive can be found. */
    private static final List<String> NEW_SESSION =
            find("setsid").map(path -> List.of(path.toString())).orElse(List.of());

    /** The launcher may set these for the JVM. It then keeps the user's value of X, perhaps empty, in KXO_USER_X. */
    private static final List<String> SET_BY_LAUNCHER = List.of("LC_ALL", "MALLOC_ARENA_MAX");

    private final Process leader;
    private final Process guard;

    ProcessGroup(List<String> command, Optional<Path> folder) throws IOException {
        ProcessBuilder builder = inNewSession(command);
        folder.map(Path::toFile).ifPresent(builder::directory);
        Map<String, String> environment = builder.environment();
        for (String name : SET_BY_LAUNCHER) {
            String usersValue = environment.remove("KXO_USER_" + name);
            if (usersValue != null) {
                environment.compute(name, (key, ours) -> usersValue.isEmpty() ? null : usersValue);
            }
        }
        environment.keySet().removeIf(name -> name.matches("LISTEN_.*|WATCHDOG_.*|NOTIFY_SOCKET"));
        // The guard starts first, or a SIGKILL between the two starts would leave the program unguarded.
        guard = inNewSession(List.of("/bin/sh", "-c", GUARD))
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            leader = builder.start();
            guard.getOutputStream().write((leader.pid() + "\n").getBytes(US_ASCII));
            guard.getOutputStream().flush();
        } catch (IOException e) {
            IOUtils.closeQuietly(guard.getOutputStream());
            throw e;
        }
    }

    private static ProcessBuilder inNewSession(List<String> command) {
        return new ProcessBuilder(
                Stream.concat(NEW_SESSION.stream(), command.stream()).toList());
    }

    /** The executable file that a path, or a name on the PATH, stands for. */
    static Optional<Path> find(String command) {
        Stream<Path> places = command.contains("/")
                ? Stream.of(Path.of(command))
                : Stream.of(System.getenv().getOrDefault("PATH", "").split(":", -1))
                        .map(folder -> Path.of(folder, command));
        return places.filter(path -> Files.isRegularFile(path) && Files.isExecutable(path))
                .findFirst()
                .map(Path::toAbsolutePath);
    }

    Process leader() {
        return leader;
    }

    /** Kills the whole group. The result completes when that is done. */
    CompletableFuture<?> kill() {
        leader.descendants().forEach(ProcessHandle::destroyForcibly);
        leader.toHandle().destroyForcibly();
        IOUtils.closeQuietly(guard.getOutputStream());
        return guard.onExit();
    }
}
