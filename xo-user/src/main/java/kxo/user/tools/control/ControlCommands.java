package kxo.user.tools.control;

import static kxo.protocol.Command.DEFAULT_HISTORY;
import static kxo.protocol.Command.MAX_HISTORY;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import kxo.base.Text;
import kxo.json.Json;
import kxo.options.Program;
import kxo.options.SetupOptions;
import kxo.protocol.AgentStats;
import kxo.protocol.Client;
import kxo.protocol.Command;
import kxo.protocol.Event;
import kxo.protocol.Flags;
import kxo.protocol.Response;
import kxo.protocol.SocketFolder;
import kxo.protocol.Status;
import kxo.user.console.ClientOptions;
import kxo.user.console.Stdout;
import kxo.user.console.Switches.AsJson;
import kxo.user.viewer.PipeViewer;
import kxo.user.viewer.Speed;
import kxo.user.viewer.board.Numbers;
import kxo.user.viewer.terminal.TextLayout;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The subcommands that send the daemon one line, and print its reply. Each method is one subcommand. */
public final class ControlCommands {
    private static final Stdout OUT = Stdout.ofProcess();

    /** The JSON object that {@code state --json} prints. */
    private record StateReport(Flags state, boolean display, boolean resume, boolean end) {}

    private ControlCommands() {}

    @CommandLine.Command(
            description = "Shows the daemon's three flags, or sets them: 'state 0 1 0' pauses the display.")
    static void state(
            @Mixin ClientOptions daemon,
            @Parameters(
                            paramLabel = "FLAG",
                            arity = "0..3",
                            description =
                                    "All three of display, resume and end. Each is 0, 1, or - to leave it as it is.")
                    @Nullable
                    List<String> flags,
            @Mixin AsJson json)
            throws IOException {
        Command request = Program.usage(() -> Command.parse("state " + (flags == null ? "" : String.join(" ", flags))));
        Flags state = Flags.parse(daemon.connect().ask(request));
        StateReport report = new StateReport(state, state.display(), state.resume(), state.end());
        OUT.line(json.isSet ? Json.write(report) : state.toString());
    }

    @CommandLine.Command(description = "Sets the time between moves, for everyone who is watching.")
    static void delay(
            @Mixin ClientOptions daemon,
            @Parameters(paramLabel = "MS", description = "Milliseconds between moves; 0 is as fast as possible.")
                    String millis,
            @Mixin AsJson json)
            throws IOException {
        Command request = Program.usage(() -> Command.parse("delay " + millis));
        String reply = daemon.connect().ask(request);
        int delay = Json.read(reply, Response.Delay.class).delay();
        OUT.line(json.isSet ? reply : "delay " + delay + " ms");
    }

    @CommandLine.Command(description = "Makes one move in each held game. 'state - 0 -' holds the games.")
    static void step(@Mixin ClientOptions daemon, @Mixin AsJson json) throws IOException {
        String reply = daemon.connect().ask(Command.Simple.STEP);
        int games = Json.read(reply, Response.Stepped.class).stepped();
        OUT.line(json.isSet ? reply : "stepped " + Text.count(games, "board"));
        if (games == 0) {
            Program.warn(
                    daemon.command,
                    "only held games can be stepped; keep a viewer open, and hold the games with 'xo-user state - 0 -'");
        }
    }

    @CommandLine.Command(
            description = "Starts new games in the running daemon, and prints its settings. "
                    + "A setting that you leave out keeps its value, and nobody is disconnected.",
            abbreviateSynopsis = true)
    static void setup(@Mixin ClientOptions daemon, @Mixin SetupOptions options, @Mixin AsJson json) throws IOException {
        Command request = Program.usage(() -> new Command.Setup(options.words()));
        String reply = daemon.connect().ask(request);
        OUT.line(json.isSet ? reply : describe(Json.read(reply, Response.Settings.class)));
    }

    @CommandLine.Command(description = "Prints the daemon's counters and settings, and each agent's score and load.")
    static void status(@Mixin ClientOptions daemon, @Mixin AsJson json) throws IOException {
        Client client = daemon.connect();
        String reply = client.ask(Command.Simple.STATUS);
        OUT.line(json.isSet ? reply : describe(Json.read(reply, Status.class), client.folder()));
    }

    @CommandLine.Command(description = "Prints the moves of the last finished games, and of the games in progress.")
    static void history(
            @Mixin ClientOptions daemon,
            @Parameters(
                            paramLabel = "N",
                            arity = "0..1",
                            defaultValue = "" + DEFAULT_HISTORY,
                            description = "How many finished games, up to " + MAX_HISTORY + ". Default: "
                                    + DEFAULT_HISTORY + ".")
                    long count,
            @Mixin AsJson json)
            throws IOException {
        Command request = new Command.History(Program.inRange("N", count, 0, MAX_HISTORY));
        String reply = daemon.connect().ask(request);
        if (json.isSet) {
            OUT.line(reply);
        } else {
            PipeViewer.printHistories(Json.read(reply, Event.End.class), OUT);
        }
    }

    private static String describe(Response.Settings settings) {
        return Text.count(settings.games(), "board") + " of " + settings.rules()
                + (settings.book() > 0
                        ? "; a book of " + Text.count(settings.book(), "opening") + ";"
                        : "; --opening " + settings.opening())
                + " --seed " + settings.seed()
                + " --move-timeout " + settings.moveTimeout()
                + "\nO: " + Text.escape(String.join(", ", settings.playerO()))
                + "\nX: " + Text.escape(String.join(", ", settings.playerX()))
                + (settings.drawn() ? "\nEach game draws its agents anew, and O starts." : "");
    }

    private static String describe(Status status, SocketFolder folder) {
        Flags flags = status.state();
        String doing = status.readers() == 0 ? "idle until someone reads" : flags.resume() ? "playing" : "held";
        List<String> lines = new ArrayList<>(List.of(
                "kxo status : live",
                "sockets   " + folder.path() + " (pid " + status.pid() + ", " + status.transport() + ")",
                "state     " + flags + ": " + doing + (flags.display() ? "" : ", paused"),
                "boards    " + status.games() + " of " + status.rules() + "; " + Speed.describe(status.delay())
                        + "; seed " + status.seed(),
                "readers   " + status.readers() + " of at most " + status.maxReaders(),
                "moves     " + status.moves(),
                "finished  " + status.finished() + ", " + status.forfeits() + " by forfeit"
                        + (status.calledOff() == 0 ? "" : "; " + status.calledOff() + " more called off"),
                "sent      " + Text.grouped(status.sent().text()) + " bytes of text, "
                        + Text.grouped(status.sent().packed()) + " packed, "
                        + Text.grouped(status.sent().events()) + " of events",
                "dropped   " + status.dropped()));
        status.record()
                .ifPresent(record -> lines.add("record    " + record.file() + ": " + record.written() + " written, "
                        + record.lost() + " lost" + (record.error().isEmpty() ? "" : "; " + record.error())));
        List<List<String>> agents =
                new ArrayList<>(List.of(List.of("agent", "won", "drawn", "lost", "load in ms/s over 1, 5, 15 min")));
        for (AgentStats agent : status.agents()) {
            agents.add(List.of(
                    Text.escape(agent.agent()),
                    Long.toString(agent.wins()),
                    Long.toString(agent.draws()),
                    Long.toString(agent.losses()),
                    agent.load().stream().map(Numbers::load).collect(Collectors.joining(" "))));
        }
        return lines.stream().map(Text::escape).collect(Collectors.joining("\n")) + "\n\n" + TextLayout.table(agents);
    }
}
