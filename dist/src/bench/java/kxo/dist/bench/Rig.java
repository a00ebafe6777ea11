package kxo.dist.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kxo.base.Text;
import kxo.json.Json;
import kxo.protocol.Client;
import kxo.protocol.Command;
import kxo.protocol.SocketFolder;
import kxo.protocol.Status;

/** What the cost benchmarks share: a daemon from the checkout, a crowd of readers, and Linux's own figures. */
final class Rig implements AutoCloseable {
    static final int FRAME = 66;

    final SocketFolder folder = SocketFolder.named(Files.createTempDirectory(Path.of("/tmp"), "kxo"));
    final Client client = new Client(folder);
    private final List<Process> processes = new ArrayList<>();
    private final Selector selector = Selector.open();
    private final ByteBuffer buffer = ByteBuffer.allocateDirect(1 << 16);

    Rig() throws IOException {}

    /** Runs a shell command from the root of the checkout, with this rig's folder as {@code $KXO_DIR}. */
    Process start(String command) throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder("sh", "-c", "exec " + command).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("KXO_DIR", folder.path().toString());
        processes.add(builder.start());
        return processes.get(processes.size() - 1);
    }

    String output(String command) throws IOException {
        return new String(start(command).getInputStream().readAllBytes(), UTF_8);
    }

    Process daemon(String options) throws IOException, InterruptedException {
        return daemon("", options);
    }

    Process daemon(String javaOptions, String options) throws IOException, InterruptedException {
        Process daemon = start(
                "env KXO_JAVA_OPTIONS=" + javaOptions + " bin/kxo-daemon --preset classic --delay 100 " + options);
        // The socket's file appears a moment before it takes connections.
        while (!Client.isListening(folder.control())) {
            Thread.sleep(1);
        }
        return daemon;
    }

    Status status() throws IOException {
        return Json.read(client.ask(Command.Simple.STATUS), Status.class);
    }

    /** The key "ms" of a line of JSON. */
    static double millis(String line) {
        return Json.read(line, JsonNode.class).get("ms").asDouble();
    }

    void connect(int readers) throws IOException {
        for (int i = 0; i < readers; i++) {
            add(frames());
        }
    }

    /** Adds watchers to the crowd. Each is welcomed before the next connects, as only so many may wait on a socket. */
    void watch(int watchers) throws IOException {
        for (int i = 0; i < watchers; i++) {
            SocketChannel watcher = client.connect(Command.Simple.WATCH);
            watcher.read(buffer.clear().limit(1));
            add(watcher);
        }
    }

    /** Reads up to this many bytes from each of the crowd. */
    void readOnce(int bytes) throws IOException {
        for (SelectionKey key : selector.keys()) {
            ((SocketChannel) key.channel()).read(buffer.clear().limit(bytes));
        }
    }

    SocketChannel frames() throws IOException {
        return SocketChannel.open(UnixDomainSocketAddress.of(folder.stream()));
    }

    /** Adds a connection to the crowd. */
    void add(SocketChannel reader) throws IOException {
        reader.configureBlocking(false).register(selector, SelectionKey.OP_READ);
    }

    void disconnect() throws IOException {
        for (SelectionKey key : selector.keys()) {
            key.channel().close();
        }
        // The JDK closes the descriptors only when the selector next runs.
        selector.selectNow();
    }

    /** Reads from the whole crowd for a while, and returns the frames that it got. */
    long read(int seconds) throws IOException {
        long bytes = 0;
        for (long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds); System.nanoTime() < end; ) {
            selector.select(50);
            for (SelectionKey key : selector.selectedKeys()) {
                bytes += ((SocketChannel) key.channel()).read(buffer.clear());
            }
            selector.selectedKeys().clear();
        }
        return bytes / FRAME;
    }

    /** A number from /proc/PID/status. */
    static long status(Process process, String field) throws IOException {
        Matcher line = Pattern.compile(field + ":\\s+(\\d+)")
                .matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status")));
        return line.find() ? Long.parseLong(line.group(1)) : -1;
    }

    static long peakMegabytes(Process process) throws IOException {
        return status(process, "VmHWM") / 1024;
    }

    /** The time on a CPU, so far, of the threads whose names match. */
    static long cpuNanos(Process process, String threads) throws IOException {
        long nanos = 0;
        for (File task : new File("/proc/" + process.pid() + "/task").listFiles()) {
            if (Files.readString(task.toPath().resolve("comm")).strip().matches(threads)) {
                nanos +=
                        Long.parseLong(Text.words(Files.readString(task.toPath().resolve("schedstat")))
                                .get(0));
            }
        }
        return nanos;
    }

    static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    @Override
    public void close() throws IOException {
        processes.forEach(process -> process.destroyForcibly().onExit().join());
        disconnect();
        selector.close();
        new ProcessBuilder("rm", "-rf", folder.path().toString())
                .start()
                .onExit()
                .join();
    }
}
