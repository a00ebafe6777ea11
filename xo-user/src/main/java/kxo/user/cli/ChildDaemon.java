package kxo.user.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.TimeUnit;
import kxo.base.Failure;
import kxo.base.Threads;
import kxo.protocol.Client;
import kxo.protocol.SocketFolder;

/** A daemon that lives as long as we do: it stops when its stdin ends, which happens even if we are killed. */
final class ChildDaemon implements AutoCloseable {
    private static final int MAX_LOG_LINES = 20;
    private static final int STOP_SECONDS = 8;

    private final Process process;
    private final SocketFolder folder;
    private final BufferedReader log;
    private final PrintWriter err;
    private final Queue<String> lines = new ArrayBlockingQueue<>(MAX_LOG_LINES);
    private boolean ownsFolder;

    private ChildDaemon(SocketFolder folder, List<String> arguments, PrintWriter err) throws IOException {
        this.folder = folder;
        this.err = err;
        List<String> command =
                new ArrayList<>(List.of(System.getProperty("kxo.daemon", "kxo-daemon"), "--stop-with-stdin"));
        if (!folder.perUser()) {
            command.add("--dir=" + folder.path());
        }
        command.addAll(arguments);
        process = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        log = process.errorReader(UTF_8);
    }

    /** Starts a daemon in the usual folder or, if that is taken, in a private one. */
    static ChildDaemon start(SocketFolder usual, List<String> arguments, PrintWriter err) throws IOException {
        usual.check();
        if (!Client.isListening(usual.control())) {
            ChildDaemon daemon = new ChildDaemon(usual, arguments, err);
            if (daemon.comesUp()) {
                return daemon;
            }
            if (daemon.lines.stream().noneMatch(line -> line.contains("already running"))) {
                throw daemon.failure();
            }
        }
        ChildDaemon daemon =
                new ChildDaemon(SocketFolder.named(Files.createTempDirectory(Path.of("/tmp"), "kxo-")), arguments, err);
        daemon.ownsFolder = true;
        Runtime.getRuntime().addShutdownHook(new Thread(daemon::stop));
        if (!daemon.comesUp()) {
            throw daemon.failure();
        }
        return daemon;
    }

    /** Waits for the socat line, which the daemon logs once it listens. The rest of the log is kept for later. */
    private boolean comesUp() throws IOException {
        for (String line = log.readLine(); line != null; line = log.readLine()) {
            if (line.startsWith("socat ")) {
                Threads.start("daemon-log", () -> log.lines().forEach(lines::offer));
                return true;
            }
            lines.offer(line);
        }
        return false;
    }

    private Failure failure() {
        return new Failure(
                lines.isEmpty()
                        ? "the daemon stopped without a word"
                        : String.join("\n", lines).replace("kxo-daemon: ", ""));
    }

    SocketFolder folder() {
        return folder;
    }

    private synchronized void stop() {
        try {
            process.getOutputStream().close();
            if (!process.waitFor(STOP_SECONDS, TimeUnit.SECONDS)) {
                process.destroyForcibly().waitFor();
            }
            if (ownsFolder) {
                folder.delete();
            }
        } catch (IOException e) {
            err.println("kxo: cannot remove " + folder.path() + ": " + Failure.reason(e));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Stops the daemon, and shows its log, which has the seed and any warnings. */
    @Override
    public void close() {
        stop();
        lines.forEach(line -> err.println("kxo: " + line.replaceFirst("^INFO ", "")));
    }
}
