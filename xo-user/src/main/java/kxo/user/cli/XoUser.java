package kxo.user.cli;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import kxo.options.DirOption;
import kxo.options.Program;
import kxo.user.mode.Watching;
import kxo.user.terminal.Stdout;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The {@code xo-user} command: the viewer, and the parent of the subcommands. */
@Command(
        name = "xo-user",
        description =
                "Shows the games of a running kxo-daemon. Ctrl+P pauses, Ctrl+Q ends the games for all, Ctrl+C leaves, and ? lists the keys.",
        mixinStandardHelpOptions = true,
        versionProvider = Program.VersionLine.class,
        sortOptions = false)
public final class XoUser extends Task {
    @Mixin
    private DirOption dir = new DirOption();

    @Mixin
    private AsciiOption ascii = new AsciiOption();

    public static void main(String[] arguments) {
        System.exit(commandLine(List.of(arguments)).execute(arguments));
    }

    /** The command with the subcommands that these arguments may need, since picocli takes its time over each one. */
    public static CommandLine commandLine(List<String> arguments) {
        Map<String, Supplier<Task>> subcommands = new LinkedHashMap<>();
        subcommands.put("path", PathCommand::new);
        subcommands.put("cat", CatCommand::new);
        subcommands.put("events", EventsCommand::new);
        subcommands.put("state", StateCommand::new);
        subcommands.put("status", StatusCommand::new);
        subcommands.put("history", HistoryCommand::new);
        subcommands.put("analyze", AnalyzeCommand::new);
        subcommands.put("play", PlayCommand::new);
        subcommands.put("match", MatchCommand::new);
        subcommands.put("train", TrainCommand::new);
        subcommands.put("replay", ReplayCommand::new);
        subcommands.put("bench", BenchCommand::new);
        subcommands.put("gomocup", GomocupCommand::new);
        if (!arguments.isEmpty() && subcommands.containsKey(arguments.get(0))) {
            subcommands.keySet().retainAll(List.of(arguments.get(0)));
        } else if (String.join("\n", arguments).matches("((--dir[=\n].*|--ascii)\n?)*")) {
            subcommands.clear();
        }
        CommandLine command = new CommandLine(new XoUser());
        subcommands.forEach((name, task) -> command.addSubcommand(name, task.get()));
        return Program.configure(command);
    }

    DirOption dir() {
        return dir;
    }

    @Override
    int run(Stdout out) throws IOException, InterruptedException {
        Watching.run(DaemonTask.connect(dir), dir.candidates(), ascii.isSet(), "", out);
        return 0;
    }
}
