package kxo.user.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.LocalTime;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import kxo.base.NativeLibrary;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Rules;
import kxo.game.Thought;
import kxo.game.Value;
import kxo.protocol.AgentStats;
import kxo.protocol.Event;
import kxo.protocol.EventJson;
import kxo.protocol.EventReader;
import kxo.protocol.Flags;
import kxo.protocol.Score;
import kxo.user.terminal.Painter;
import kxo.user.terminal.Palette;
import kxo.user.terminal.Screen;
import kxo.user.terminal.Streams;
import kxo.user.view.Canvas;
import kxo.user.view.WatchModel;
import kxo.user.view.WatchScreen;
import org.jline.nativ.OSInfo;
import org.jline.terminal.Terminal;

/**
 * Does what a viewer does at its start, with no daemon or terminal. The launcher has the JVM archive the classes that
 * this loads, which makes every later start several times quicker. It also unpacks JLine's library for those starts.
 *
 * <p>Argument: the folder for that library.
 */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        String library = System.mapLibraryName("jlinenative").replace(".dylib", ".jnilib");
        NativeLibrary.unpack(
                "/org/jline/nativ/" + OSInfo.getNativeLibFolderPathForCurrentOS() + "/" + library,
                Path.of(arguments[0]));
        Kxo.commandLine().parseArgs("--size", "4");
        XoUser.commandLine(List.of("--help")).execute("--dir", arguments[0]);
        XoUser.commandLine(List.of("analyze")).execute("analyze", "--json", "O../.X./...");
        Streams.isInteractive();
        try (Terminal terminal = Screen.builder()
                .system(false)
                .streams(InputStream.nullInputStream(), OutputStream.nullOutputStream())
                .build()) {
            terminal.enterRawMode();
            terminal.getSize();
        }
        for (int games : new int[] {1, 9}) {
            watch(games);
        }
        System.exit(0);
    }

    private static void watch(int games) throws IOException {
        Players players = new Players("mcts", "negamax");
        List<Cell> moves = List.of(Cell.parse("B2"));
        GameRecord game = new GameRecord(Rules.KXO, players, 0, Mark.O, moves, Outcome.UNFINISHED, "");
        Thought thought = new Thought(1, 1, Value.WIN, OptionalDouble.of(1), 1, "");
        List<AgentStats> agents = List.of(new AgentStats("mcts", 0, 0, 0, List.of(0.0, 0.0, 0.0)));
        String lines = EventJson.write(new Event.Snapshot(
                        Rules.KXO, games, Flags.RUNNING, 100, agents, List.of(new Event.Result(1, 1, game))))
                + "\n"
                + EventJson.write(
                        new Event.Board(1, 2, game.lastPosition(), moves, players, Map.of(Mark.O, thought), Score.NONE))
                + "\n";
        WatchModel model = new WatchModel();
        EventReader events = new EventReader(new ByteArrayInputStream(lines.getBytes(UTF_8)));
        events.next().ifPresent(model::apply);
        events.next().ifPresent(model::apply);
        Canvas canvas = new Canvas(80, 24, false);
        WatchScreen.draw(canvas, model, LocalTime.now(java.time.ZoneId.systemDefault()));
        new Painter(Palette.FULL).paint(canvas);
    }
}
