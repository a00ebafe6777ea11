package kxo.daemon;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import kxo.base.Failure;
import kxo.base.NativeLibrary;
import kxo.base.Threads;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.protocol.Client;
import kxo.protocol.Command;
import kxo.protocol.EventReader;
import kxo.protocol.Frame;
import kxo.protocol.SocketFolder;

/**
 * A short run of the daemon with one reader of each kind. The launcher has the JVM archive the classes that this
 * loads, which makes every later start several times quicker. It also unpacks Netty's epoll library for those starts.
 *
 * <p>Argument: the folder for that library.
 */
public final class Rehearsal {
    private static final int FRAMES = 20;

    private Rehearsal() {}

    public static void main(String[] arguments) throws IOException {
        String library = "libnetty_transport_native_epoll_"
                + (System.getProperty("os.arch").equals("aarch64") ? "aarch_64" : "x86_64") + ".so";
        NativeLibrary.unpack("/META-INF/native/" + library, Path.of(arguments[0]));
        SocketFolder folder = SocketFolder.named(Files.createTempDirectory(Path.of("/tmp"), "kxo"));
        Threads.start("rehearsal", () -> read(folder));
        KxoDaemon.main(new String[] {"--dir", folder.path().toString(), "--delay", "1", "--seed", "1"});
    }

    private static void read(SocketFolder folder) {
        try {
            Client client = new Client(folder);
            for (int tries = 0; tries < 1000 && !Client.isListening(folder.control()); tries++) {
                Thread.sleep(10);
            }
            try (InputStream frames = client.frames();
                    EventReader events = client.watch()) {
                frames.readNBytes(FRAMES * Frame.of(Position.empty(Rules.KXO, Mark.O)).length);
                client.ask(Command.Simple.STATUS);
                client.ask(Command.State.END);
                while (events.next().isPresent()) {
                    // To the end event.
                }
            }
            folder.delete();
        } catch (IOException | InterruptedException e) {
            System.err.println("the rehearsal was cut short: " + Failure.reason(e));
        } finally {
            System.exit(0);
        }
    }
}
