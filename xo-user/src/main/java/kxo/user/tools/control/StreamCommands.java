package kxo.user.tools.control;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Consumer;
import kxo.base.Failure;
import kxo.base.LineReader;
import kxo.json.Json;
import kxo.options.DaemonOptions;
import kxo.options.Program;
import kxo.protocol.Client;
import kxo.protocol.Command.Simple;
import kxo.protocol.Response;
import kxo.protocol.SocketFolder;
import kxo.protocol.Status;
import kxo.protocol.TraceLine;
import kxo.user.console.ClientOptions;
import kxo.user.console.Stdout;
import kxo.user.console.Switches.AsJson;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The subcommands that find the daemon's streams, and copy them to stdout. Each method is one subcommand. */
public final class StreamCommands {
    private static final Stdout OUT = Stdout.ofProcess();
    private static final int BUFFER_BYTES = 8192;
    private static final int MAX_TRACE_LINE_LENGTH = 1 << 16;

    /** The prefix of the error line that the daemon sends on the text stream when it refuses a reader. */
    private static final String RAW_REFUSAL = "kxo: ";

    private StreamCommands() {}

    @Command(description = "Prints the path of kxo.sock. If no daemon is running, it prints where the socket would be.")
    static void path(
            @Mixin ClientOptions daemon,
            @Option(names = "--control", description = "Print the path of control.sock instead.") boolean control,
            @Option(names = "--play", description = "Print the path of play.sock instead.") boolean play) {
        if (control && play) {
            throw new Program.BadUsage("give --control or --play, not both");
        }
        List<SocketFolder> folders = daemon.folders();
        SocketFolder folder = Client.find(folders).map(Client::folder).orElse(folders.get(0));
        OUT.line((control ? folder.control() : play ? folder.play() : folder.stream()).toString());
    }

    @Command(
            description =
                    "Copies the raw stream to stdout: one board as text, as the kernel module's first version gave it.")
    static void cat(
            @Mixin ClientOptions daemon,
            @Option(
                            names = "--packed",
                            description =
                                    "Copy the 16-byte records of today's module, for nine boards, in place of one board as text.")
                    boolean packed)
            throws IOException {
        if (packed) {
            try (InputStream records = daemon.connect().packed()) {
                copyAll(records);
            }
            return;
        }
        // Connect straight to kxo.sock. daemon.connect() would fail if ssh has forwarded only that one socket.
        for (SocketFolder folder : daemon.folders()) {
            InputStream frames;
            try {
                folder.check();
                frames = new Client(folder).frames();
            } catch (IOException | Failure e) {
                continue;
            }
            copy(frames, StreamCommands::throwIfRawRefusal);
            return;
        }
        copy(daemon.connect().frames(), StreamCommands::throwIfRawRefusal);
    }

    @Command(description = "Copies the daemon's events to stdout, as JSON Lines.")
    static void events(@Mixin ClientOptions daemon) throws IOException {
        copy(daemon.connect().send(Simple.WATCH), Response.Refusal::throwIfRefusal);
    }

    @Command(description = "Follows the daemon's work step by step, as dmesg -w does for the kernel module.")
    static void trace(
            @Mixin ClientOptions daemon,
            @Option(names = "--game", paramLabel = "N", description = "Follow board N, and leave out the other boards.")
                    @Nullable
                    Integer game,
            @Mixin AsJson json)
            throws IOException {
        // The daemon can have MAX_BOARDS boards of its own, and as many again for guests.
        int board = game == null ? 0 : Program.inRange("--game", game, 1, 2 * DaemonOptions.MAX_BOARDS);
        Client client = daemon.connect();
        if (Json.read(client.ask(Simple.STATUS), Status.class).readers() == 0) {
            Program.warn(daemon.command, "nobody is reading, so no game is running yet");
        }
        try (LineReader lines = LineReader.ofUtf8(client.send(Simple.TRACE), MAX_TRACE_LINE_LENGTH)) {
            for (LineReader.Line line = lines.read(); line != null && line.ended(); line = lines.read()) {
                TraceLine step = Json.read(Response.Refusal.throwIfRefusal(line.text()), TraceLine.class);
                if (board == 0 || step.game().orElse(board) == board) {
                    OUT.line(json.isSet ? line.text() : step.text());
                }
            }
        }
    }

    private static void throwIfRawRefusal(String line) {
        if (line.startsWith(RAW_REFUSAL)) {
            throw new Failure(line.substring(RAW_REFUSAL.length()).strip());
        }
    }

    /** Copies a stream to stdout as it arrives. The first line is checked, because it may be the daemon's refusal. */
    private static void copy(InputStream stream, Consumer<String> throwIfRefusal) throws IOException {
        try (InputStream in = new BufferedInputStream(stream)) {
            String first = firstLine(in);
            if (first.endsWith("\n")) {
                throwIfRefusal.accept(first);
            }
            OUT.print(first);
            OUT.flush();
            copyAll(in);
        }
    }

    private static void copyAll(InputStream in) throws IOException {
        byte[] buffer = new byte[BUFFER_BYTES];
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
            OUT.write(buffer, count);
            OUT.flush();
        }
    }

    private static String firstLine(InputStream in) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next = in.read(); next >= 0; next = in.read()) {
            line.write(next);
            if (next == '\n') {
                break;
            }
        }
        return line.toString(UTF_8);
    }
}
