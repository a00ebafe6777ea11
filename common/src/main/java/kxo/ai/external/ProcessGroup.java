package kxo.ai.external;

import static java.lang.ProcessBuilder.Redirect.DISCARD;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import kxo.base.Lists;
import org.apache.commons.io.IOUtils;

/**
 * A program together with all its child processes. The program runs in its own Unix session, so Ctrl+C in kxo's
 * terminal doesn't reach it, and one signal to its process group kills even orphaned children.
 *
 * <p>A small watchdog shell sends that signal when its pipe from kxo closes. The kernel closes the pipe whenever kxo
 * exits, even after SIGKILL.
 */
final class ProcessGroup {
    private static final String WATCHDOG_SCRIPT =
            "trap '' INT HUP TERM; read -r pid || exit; read -r _; kill -s KILL -- -$pid || kill -s KILL $pid";

    /** A Perl version of setsid(1). PERL_BADLANG=0 stops Perl's warning about a missing locale. */
    static final List<String> PERL_SETSID = List.of(
            "/usr/bin/env",
            "PERL_BADLANG=0",
            "/usr/bin/perl",
            "-MPOSIX=setsid",
            "-e",
            "delete $ENV{PERL_BADLANG}; setsid; exec {$ARGV[0]} @ARGV; die qq($ARGV[0]: $!\\n)",
            "--");

    /**
     * The command prefix that starts a new session, which neither Java nor a POSIX shell can do. Linux has setsid(1)
     * but may lack Perl, and macOS has only Perl. If both are missing, the prefix is empty, and child processes can be
     * found only while the program itself is alive.
     */
    static final List<String> NEW_SESSION = find("setsid")
            .map(path -> List.of(path.toString()))
            .or(() -> find("/usr/bin/perl").map(perl -> PERL_SETSID))
            .orElse(List.of());

    /** The variables that kxo's launcher may override. The launcher saves the user's value of X in KXO_USER_X. */
    private static final List<String> SET_BY_LAUNCHER = List.of("LC_ALL", "MALLOC_ARENA_MAX");

    final Process leader;
    private final Process watchdog;

    ProcessGroup(List<String> newSession, List<String> command, Optional<Path> folder) throws IOException {
        ProcessBuilder builder = withPrefix(newSession, command);
        folder.map(Path::toFile).ifPresent(builder::directory);
        Map<String, String> environment = builder.environment();
        for (String name : SET_BY_LAUNCHER) {
            String usersValue = environment.remove("KXO_USER_" + name);
            if (usersValue != null) {
                environment.compute(name, (key, ours) -> usersValue.isEmpty() ? null : usersValue);
            }
        }
        environment.keySet().removeIf(name -> name.matches("LISTEN_.*|WATCHDOG_.*|NOTIFY_SOCKET"));
        // Start the watchdog before the program, so that the program never runs without a watchdog to kill it.
        ProcessBuilder shell = withPrefix(newSession, List.of("/bin/sh", "-c", WATCHDOG_SCRIPT));
        watchdog = shell.redirectOutput(DISCARD).redirectError(DISCARD).start();
        try {
            leader = builder.start();
            watchdog.getOutputStream().write((leader.pid() + "\n").getBytes(US_ASCII));
            watchdog.getOutputStream().flush();
        } catch (IOException e) {
            IOUtils.closeQuietly(watchdog.getOutputStream());
            throw e;
        }
    }

    private static ProcessBuilder withPrefix(List<String> prefix, List<String> command) {
        return new ProcessBuilder(Lists.concat(prefix, command));
    }

    /** Returns the executable file for a command, which is a path or a name to look up on the PATH. */
    static Optional<Path> find(String command) {
        String searchPath = command.contains("/") ? "" : System.getenv().getOrDefault("PATH", "");
        return Stream.of(searchPath.split(":", -1))
                .map(folder -> Path.of(folder, command).toAbsolutePath())
                .filter(path -> Files.isRegularFile(path) && Files.isExecutable(path))
                .findFirst();
    }

    /** Kills the program and all its child processes. The future completes when they have been killed. */
    CompletableFuture<?> kill() {
        // A process that has exited has no descendants, and the JDK would read all of /proc to look for them.
        if (leader.isAlive()) {
            leader.descendants().forEach(ProcessHandle::destroyForcibly);
            leader.toHandle().destroyForcibly();
        }
        IOUtils.closeQuietly(watchdog.getOutputStream());
        return watchdog.onExit();
    }
}
