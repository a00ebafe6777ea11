package kxo.user.control;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import kxo.base.Failure;
import kxo.base.Text;
import kxo.options.DirOption;
import kxo.options.Program;
import kxo.protocol.Client;
import kxo.protocol.Command;
import kxo.protocol.SocketFolder;
import kxo.user.XoUser;
import kxo.user.console.Stdout;
import kxo.user.console.UserCommand;
import picocli.CommandLine.Mixin;

/** A subcommand that talks to a daemon. */
public abstract class ClientCommand extends UserCommand {
    private static final int COPY_BYTES = 8192;

    @Mixin
    private DirOption dir = new DirOption();

    protected DirOption dir() {
        return dir.or(parent().dir());
    }

    private XoUser parent() {
        return (XoUser) command.parent().userObject();
    }

    protected Client connect() {
        return parent().connect(dir());
    }

    public static Client connect(DirOption dir) {
        List<SocketFolder> folders = dir.candidates();
        return Client.find(folders)
                .orElseThrow(() -> new Failure(Program.NOT_LOADED + "\nNo daemon answers at:\n"
                        + folders.stream()
                                .map(folder -> "  " + folder.control() + "\n")
                                .collect(Collectors.joining())
                        + folders.stream()
                                .flatMap(folder -> folder.strandedDaemon().stream())
                                .findFirst()
                                .map(cause -> "Yet " + cause + ", and start it again.")
                                .orElse(howToStart(dir))));
    }

    private static String howToStart(DirOption dir) {
        return "Start one with 'kxo-daemon"
                + dir.named()
                        .map(path -> " --dir " + Text.shellWord(path.toString()))
                        .orElse("") + "', or run 'kxo' for a daemon and a viewer in one.";
    }

    /** Sends a command to the daemon, and returns its reply line. */
    protected static String ask(Client client, Command command) throws IOException {
        return SlowDaemonNotice.await(client.folder(), () -> client.ask(command));
    }

    /** Copies a stream as it comes. One that starts with {@code refusal} is the daemon turning us away. */
    static int copy(SocketFolder folder, InputStream source, String refusal, UnaryOperator<String> cause, Stdout out)
            throws IOException {
        try (InputStream in = source) {
            byte[] buffer = new byte[COPY_BYTES];
            int count = SlowDaemonNotice.await(folder, () -> in.read(buffer));
            String start = new String(buffer, 0, Math.max(0, count), UTF_8);
            if (start.startsWith(refusal)) {
                throw new Failure(cause.apply(start.strip()));
            }
            for (; count >= 0; count = in.read(buffer)) {
                out.write(buffer, count);
                out.flush();
            }
            return 0;
        }
    }
}
