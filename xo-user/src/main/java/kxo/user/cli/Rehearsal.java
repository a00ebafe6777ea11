package kxo.user.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import kxo.base.NativeLibrary;
import kxo.base.Threads;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Notation;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Rules;
import kxo.game.Thought;
import kxo.game.Value;
import kxo.options.DirOption;
import kxo.options.Program;
import kxo.protocol.AgentStats;
import kxo.protocol.Client;
import kxo.protocol.Event;
import kxo.protocol.EventJson;
import kxo.protocol.Flags;
import kxo.protocol.Score;
import kxo.protocol.SocketFolder;
import kxo.user.mode.Subscription;
import kxo.user.mode.WarmUp;
import kxo.user.mode.Watching;
import kxo.user.terminal.Screen;
import org.jline.nativ.OSInfo;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.impl.jni.JniNativePty;
import org.jline.terminal.impl.jni.JniTerminalProvider;

/**
 * Runs the viewer for a moment, on a spare terminal, with a daemon that is only pretended. The launcher has the JVM archive
 * the classes that this loads, which makes every later start quicker. It also unpacks JLine's library for those starts.
 *
 * <p>Argument: the folder for that library.
 */
public final class Rehearsal {
    private static final int PAUSE_MILLIS = 150;

    private Rehearsal() {}

    public static void main(String[] arguments) throws IOException {
        String library = System.mapLibraryName("jlinenative").replace(".dylib", ".jnilib");
        NativeLibrary.unpack(
                "/org/jline/nativ/" + OSInfo.getNativeLibFolderPathForCurrentOS() + "/" + library,
                Path.of(arguments[0]));
        Kxo.commandLine().parseArgs("--size", "4");
        for (List<String> line : List.of(
                List.of("--dir", arguments[0]), List.of("analyze", "--json", "O../.X./..."), List.of("--help"))) {
            XoUser.commandLine(line).execute(line.toArray(String[]::new));
        }
        rehearseStart();

        SocketFolder folder = SocketFolder.named(Files.createTempDirectory(Path.of("/tmp"), "kxo"));
        try (ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX)
                .bind(UnixDomainSocketAddress.of(folder.control()))) {
            Threads.start("daemon", () -> serve(server));
            JniNativePty terminal = (JniNativePty) new JniTerminalProvider().open(new Attributes(), Size.of(80, 24));
            Screen screen = new Screen(terminal, new FileInputStream(terminal.getSlaveFD()), false, false);
            Watching.onScreen(new Subscription(new Client(folder), List.of()), screen, "");
        } finally {
            folder.delete();
        }
        System.exit(0);
    }

    /** The steps of a real start that the pretended one skips. None of them reaches a daemon. */
    private static void rehearseStart() {
        for (WarmUp task : WarmUp.values()) {
            task.run();
        }
        new DirOption().candidates();
        try {
            Screen.ofProcess(false, false).close();
        } catch (IOException | UncheckedIOException e) {
            // Our output is no terminal, but the attempt has loaded its classes.
        }
    }

    private static void serve(ServerSocketChannel server) {
        Players players = new Players("mcts", "negamax");
        List<Cell> moves = Notation.parseHistory("Moves: A1 -> A2 -> B1 -> B2 -> C1");
        GameRecord game = new GameRecord(Rules.KXO, players, 0, Mark.O, moves, Outcome.O_WON, GameRecord.LINE);
        Map<Mark, Thought> thoughts = Map.of(Mark.O, new Thought(1, 1, Value.WIN, OptionalDouble.of(1), 1, ""));
        List<AgentStats> agents = List.of(new AgentStats("mcts", 0, 0, 0, List.of(0.0, 0.0, 0.0)));
        try (SocketChannel viewer = server.accept()) {
            for (int games : new int[] {1, 1, 9}) {
                send(
                        viewer,
                        new Event.Snapshot(
                                Rules.KXO, games, Flags.RUNNING, 100, agents, List.of(new Event.Result(1, 1, game))));
                send(
                        viewer,
                        new Event.Board(
                                1,
                                2,
                                game.positionAfter(1),
                                moves.subList(0, 1),
                                players,
                                thoughts,
                                Score.NONE.plus(Outcome.O_WON)));
                Thread.sleep(PAUSE_MILLIS);
            }
            send(viewer, new Event.End(List.of(), List.of()));
        } catch (IOException | InterruptedException e) {
            System.exit(Program.FAILED);
        }
    }

    private static void send(SocketChannel viewer, Event event) throws IOException {
        viewer.write(UTF_8.encode(EventJson.write(event) + "\n"));
    }
}
