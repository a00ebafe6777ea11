package kxo.user.cli;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kxo.options.DirOption;
import kxo.options.Program;
import kxo.user.mode.WarmUp;
import kxo.user.terminal.Stdout;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The {@code xo-user} command: the viewer, and the parent of the subcommands. */
@Command(
        name = XoUser.NAME,
        description =
                "Shows the games of a running kxo-daemon. Ctrl+P pauses, Ctrl+Q ends the games for all, Ctrl+C leaves, and ? lists the keys.",
        mixinStandardHelpOptions = true,
        versionProvider = Program.VersionLine.class,
        sortOptions = false)
public final class XoUser extends Task {
    static final String NAME = "xo-user";

    @Mixin
    private DirOption dir = new DirOption();

    @Mixin
    private AsciiOption ascii = new AsciiOption();

    public static void main(String[] arguments) {
        if (Viewer.takes(List.of(arguments))) {
            WarmUp.start();
        }
        System.exit(commandLine(List.of(arguments)).execute(arguments));
    }

    /** The command with the subcommands that these arguments may need, since picocli takes its time over each one. */
    public static CommandLine commandLine(List<String> arguments) {
        if (Viewer.takes(arguments)) {
            return Viewer.commandLine();
        }
        Map<String, Task> subcommands = new LinkedHashMap<>();
        subcommands.put("path", new PathCommand());
        subcommands.put("cat", new CatCommand());
        subcommands.put("events", new EventsCommand());
        subcommands.put("state", new StateCommand());
        subcommands.put("status", new StatusCommand());
        subcommands.put("history", new HistoryCommand());
        subcommands.put("analyze", new AnalyzeCommand());
        subcommands.put("play", new PlayCommand());
        subcommands.put("match", new MatchCommand());
        subcommands.put("train", new TrainCommand());
        subcommands.put("replay", new ReplayCommand());
        subcommands.put("bench", new BenchCommand());
        subcommands.put("gomocup", new GomocupCommand());
        if (!arguments.isEmpty() && subcommands.containsKey(arguments.get(0))) {
            subcommands.keySet().retainAll(List.of(arguments.get(0)));
        }
        return Program.of(new XoUser(), subcommands);
    }

    DirOption dir() {
        return dir;
    }

    @Override
    int run(Stdout out) throws IOException, InterruptedException {
        return Viewer.show(dir, ascii.isSet(), out);
    }
}
