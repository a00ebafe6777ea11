package kxo.dist;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import kxo.daemon.HostedDaemon;
import kxo.dist.Installation.Done;
import kxo.json.Json;
import kxo.protocol.Client;
import kxo.protocol.Command;
import kxo.protocol.SocketFolder;
import kxo.protocol.Status;

/** A test's own socket folder, and the processes that it starts there. All are gone when it closes. */
final class Workspace implements AutoCloseable {
    static final String RANDOM = " --player-o random --player-x random";
    static final Duration TIMEOUT = Duration.ofSeconds(60);

    final SocketFolder folder;
    final Client client;
    private final List<Process> processes = new ArrayList<>();
    private final List<HostedDaemon> daemons = new ArrayList<>();

    Workspace() {
        try {
            // On macOS, /tmp is a symlink, and the programs print the real path.
            folder =
                    SocketFolder.named(Files.createTempDirectory(Path.of("/tmp").toRealPath(), "kxo"));
            client = new Client(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void eventually(Callable<Boolean> condition) {
        await().atMost(TIMEOUT)
                .pollInterval(Duration.ofMillis(20))
                .ignoreExceptions()
                .until(condition);
    }

    Path file(String name) {
        return folder.path().resolve(name);
    }

    String read(String name) throws IOException {
        return Files.readString(file(name));
    }

    /** Starts a script whose stderr goes to the file "log". */
    Process start(String script) throws IOException {
        Process process = Installation.shell(folder.path(), script)
                .redirectError(ProcessBuilder.Redirect.appendTo(file("log").toFile()))
                .start();
        processes.add(process);
        return process;
    }

    /** Starts a script that ends in a daemon, and waits until that answers. */
    Process serve(String script) throws IOException {
        Process daemon = start(script);
        eventually(() -> !ask("state").isEmpty());
        return daemon;
    }

    /** For a test of the daemon's clients. A test of the program kxo-daemon takes {@link #daemonProcess}. */
    HostedDaemon daemon(String options) {
        return daemon(folder.path(), options);
    }

    HostedDaemon daemon(Path sockets, String options) {
        HostedDaemon daemon = new HostedDaemon(sockets, options);
        daemons.add(daemon);
        return daemon;
    }

    Process daemonProcess(String options) throws IOException {
        return serve("exec kxo-daemon " + options);
    }

    Done run(String script) throws IOException {
        Process process = Installation.shell(folder.path(), script)
                .redirectOutput(file("out").toFile())
                .redirectError(file("err").toFile())
                .start();
        processes.add(process);
        process.getOutputStream().close();
        return new Done(process.onExit().join().exitValue(), read("out"), read("err"));
    }

    /** The output of a script that must succeed without a word on stderr, but for the note of a first run. */
    String output(String script) throws IOException {
        Done done = run(script);
        assertThat(done.err().lines()).allMatch(line -> line.contains("making the class archive"));
        assertThat(done.status()).isZero();
        return done.out();
    }

    void assertRefused(String script, int status, String... saying) throws IOException {
        Done done = run(script);
        assertThat(done.err()).contains(saying).doesNotContain("\tat ", "Exception");
        assertThat(done.status()).isEqualTo(status);
    }

    String ask(String command) throws IOException {
        return client.ask(Command.parse(command));
    }

    Status status() throws IOException {
        return Json.read(ask("status"), Status.class);
    }

    void assertStreams() throws IOException {
        try (InputStream frames = client.frames()) {
            assertThat(new String(frames.readNBytes(3 * 66), US_ASCII))
                    .matches("(\n\n([OX ](\\|[OX ]){3}\n-{7}\n){4}){3}");
        }
    }

    void signal(long pid, String signal) throws IOException {
        output("kill -s " + signal + " " + pid);
    }

    @Override
    public void close() throws IOException {
        for (Process process : processes) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly().onExit().join();
        }
        daemons.forEach(HostedDaemon::close);
        new ProcessBuilder("rm", "-rf", folder.path().toString())
                .start()
                .onExit()
                .join();
    }
}
