package kxo.user;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kxo.options.DirOption;
import kxo.options.Program;
import kxo.protocol.Client;
import kxo.user.arena.BenchCommand;
import kxo.user.arena.MatchCommand;
import kxo.user.arena.StandingsCommand;
import kxo.user.arena.TrainCommand;
import kxo.user.console.Stdout;
import kxo.user.console.Switches;
import kxo.user.console.UserCommand;
import kxo.user.control.CatCommand;
import kxo.user.control.ClientCommand;
import kxo.user.control.DelayCommand;
import kxo.user.control.EventsCommand;
import kxo.user.control.HistoryCommand;
import kxo.user.control.PathCommand;
import kxo.user.control.SetupCommand;
import kxo.user.control.StateCommand;
import kxo.user.control.StatusCommand;
import kxo.user.control.StepCommand;
import kxo.user.control.TraceCommand;
import kxo.user.device.MountCommand;
import kxo.user.gomocup.GomocupCommand;
import kxo.user.play.JoinCommand;
import kxo.user.play.PlayCommand;
import kxo.user.review.AnalyzeCommand;
import kxo.user.review.ReplayCommand;
import kxo.user.review.SolveCommand;
import kxo.user.watch.WatchMode;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code xo-user} command: the viewer, and the parent of the subcommands. */
@Command(
        name = "xo-user",
        description =
                "Shows the games of a running kxo-daemon. Ctrl+P pauses, Ctrl+Q ends the games for all, Ctrl+C leaves, and ? lists the keys.",
        mixinStandardHelpOptions = true,
        versionProvider = Program.VersionLine.class,
        sortOptions = false)
public final class XoUser extends UserCommand {
    @Mixin
    private DirOption dir = new DirOption();

    @Mixin
    private Switches.Ascii ascii = new Switches.Ascii();

    @Option(names = "--read-only", description = "Watch through play.sock, where no key changes anything for others.")
    private boolean readOnly;

    public static void main(String[] arguments) {
        System.exit(commandLine(List.of(arguments)).execute(arguments));
    }

    /** The command with its subcommands. picocli is slow to inspect each, so those that the first word rules out are left off. */
    public static CommandLine commandLine(List<String> arguments) {
        Map<String, UserCommand> subcommands = new LinkedHashMap<>();
        subcommands.put("path", new PathCommand());
        subcommands.put("cat", new CatCommand());
        subcommands.put("mount", new MountCommand());
        subcommands.put("trace", new TraceCommand());
        subcommands.put("events", new EventsCommand());
        subcommands.put("state", new StateCommand());
        subcommands.put("delay", new DelayCommand());
        subcommands.put("step", new StepCommand());
        subcommands.put("setup", new SetupCommand());
        subcommands.put("status", new StatusCommand());
        subcommands.put("history", new HistoryCommand());
        subcommands.put("standings", new StandingsCommand());
        subcommands.put("join", new JoinCommand());
        subcommands.put("analyze", new AnalyzeCommand());
        subcommands.put("solve", new SolveCommand());
        subcommands.put("play", new PlayCommand());
        subcommands.put("match", new MatchCommand());
        subcommands.put("train", new TrainCommand());
        subcommands.put("replay", new ReplayCommand());
        subcommands.put("bench", new BenchCommand());
        subcommands.put("gomocup", new GomocupCommand());
        if (arguments.isEmpty() || subcommands.containsKey(arguments.get(0))) {
            subcommands.keySet().retainAll(arguments.stream().limit(1).toList());
        }
        return Program.of(new XoUser(), subcommands);
    }

    public DirOption dir() {
        return dir;
    }

    /** Connects to the daemon that {@code where} names, in the way that this command's options ask for. */
    public Client connect(DirOption where) {
        Client client = ClientCommand.connect(where);
        return readOnly ? client.readOnly() : client;
    }

    @Override
    protected int run(Stdout out) throws IOException, InterruptedException {
        WatchMode.run(connect(dir), dir.candidates(), false, ascii.isSet, "", out);
        return 0;
    }
}
