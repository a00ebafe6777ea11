package kxo.user;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import kxo.base.Threads;
import kxo.options.DaemonOptions;
import kxo.protocol.SocketFolder;

/** The daemon that {@code kxo} starts. It stops when its stdin closes, which happens even if {@code kxo} is killed. */
final class ChildDaemon implements AutoCloseable {
    private static final int MAX_LOG_LINES = 20;
    private static final int STOP_SECONDS = 8;

    /** A process that a signal has ended has the exit status of this plus the signal's number. */
    private static final int SIGNALLED = 128;

    private final Process process;
    private final PrintWriter err;
    private final List<String> log = new CopyOnWriteArrayList<>();
    private final Thread logReader;

    ChildDaemon(List<String> arguments, PrintWriter err) throws IOException {
        this.err = err;
        List<String> command =
                new ArrayList<>(List.of(System.getProperty("kxo.daemon", "kxo-daemon"), DaemonOptions.CHILD));
        command.addAll(arguments);
        process = new ProcessBuilder(command).start();
        // The log would spoil the screen, so it is kept for later.
        BufferedReader lines = process.errorReader(UTF_8);
        logReader = Threads.start("daemon-log", () -> lines.lines().forEach(this::keep));
    }

    /** A long log loses its middle. Its start has the seed, and its end says why the daemon stopped. */
    private void keep(String line) {
        if (log.size() == MAX_LOG_LINES) {
            log.remove(MAX_LOG_LINES / 2);
        }
        log.add(line);
    }

    /** Waits for the daemon to print its folder, which means that it is ready. Empty if the daemon exits instead. */
    Optional<SocketFolder> awaitFolder() throws IOException {
        return Optional.ofNullable(process.inputReader().readLine())
                .map(Path::of)
                .map(SocketFolder::named);
    }

    /** Why the daemon has gone, though we didn't stop it. It exits with 0 only when it is asked to. */
    String whyGone() throws InterruptedException {
        if (!process.waitFor(STOP_SECONDS, TimeUnit.SECONDS)) {
            return "the daemon closed the connection";
        }
        int status = process.exitValue();
        if (status > SIGNALLED) {
            return "the daemon was killed by signal " + (status - SIGNALLED);
        }
        return status == 0
                ? "the daemon was stopped by a signal, such as SIGTERM"
                : "the daemon failed, with exit status " + status;
    }

    /** Stops the daemon, and shows its log: the seed and any warnings, or why it could not start. */
    @Override
    public void close() throws IOException {
        process.getOutputStream().close();
        try {
            if (!process.waitFor(STOP_SECONDS, TimeUnit.SECONDS)) {
                process.destroyForcibly().waitFor();
            }
            logReader.join(TimeUnit.SECONDS.toMillis(1));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return;
        }
        log.forEach(err::println);
        if (log.isEmpty()) {
            err.println("kxo: the daemon stopped without a message; its exit status was " + process.exitValue());
        }
    }
}
