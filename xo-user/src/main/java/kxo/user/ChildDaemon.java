package kxo.user;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import kxo.base.Lists;
import kxo.base.Threads;
import kxo.options.DaemonOptions;
import kxo.protocol.SocketFolder;

/** The daemon process that {@code kxo} starts. The daemon stops when its stdin closes, as when kxo is killed. */
final class ChildDaemon implements AutoCloseable {
    private static final int MAX_LOG_LINES = 20;
    private static final int STOP_SECONDS = 8;
    private static final int SIGNAL_OFFSET = 128;

    private final Process process;
    private final PrintWriter err;
    private final List<String> log = new CopyOnWriteArrayList<>();
    private final Thread logReader;

    ChildDaemon(List<String> arguments, PrintWriter err) throws IOException {
        this.err = err;
        List<String> launcher = List.of(System.getProperty("kxo.daemon", "kxo-daemon"), DaemonOptions.CHILD);
        process = new ProcessBuilder(Lists.concat(launcher, arguments)).start();
        // Printing the daemon's log now would corrupt the viewer's screen, so store the log and print it on exit.
        BufferedReader lines = process.errorReader(UTF_8);
        logReader = Threads.start("daemon-log", () -> lines.lines().forEach(this::storeLogLine));
    }

    private void storeLogLine(String line) {
        if (log.size() == MAX_LOG_LINES) {
            // Keep the first lines, which hold the random seed, and the last lines, which say why the daemon stopped.
            log.remove(MAX_LOG_LINES / 2);
        }
        log.add(line);
    }

    /** Returns the socket folder that the daemon prints once it is ready, or empty if the daemon exits first. */
    Optional<SocketFolder> awaitFolder() throws IOException {
        String line = process.inputReader().readLine();
        return Optional.ofNullable(line).map(Path::of).map(SocketFolder::named);
    }

    /** Explains why the daemon stopped unexpectedly. Status 0 means an orderly shutdown, as after SIGTERM. */
    String exitReason() throws InterruptedException {
        if (!process.waitFor(STOP_SECONDS, TimeUnit.SECONDS)) {
            return "the daemon closed the connection";
        }
        int status = process.exitValue();
        // A process killed by a signal exits with 128 plus the signal's number, such as 137 for SIGKILL (9).
        if (status > SIGNAL_OFFSET) {
            return "the daemon was killed by signal " + (status - SIGNAL_OFFSET);
        }
        return status == 0
                ? "the daemon was stopped by a signal, such as SIGTERM"
                : "the daemon failed, with exit status " + status;
    }

    /** Stops the daemon and prints its log, which holds the random seed, any warnings, and any start-up error. */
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
