package kxo.user;

import java.io.IOException;
import java.lang.reflect.Method;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kxo.options.Program;
import kxo.user.arena.BenchCommand;
import kxo.user.arena.MatchCommand;
import kxo.user.arena.StandingsCommand;
import kxo.user.arena.TrainCommand;
import kxo.user.console.Stdout;
import kxo.user.console.Switches;
import kxo.user.control.ClientCommand;
import kxo.user.control.ClientOptions;
import kxo.user.control.ControlCommands;
import kxo.user.control.StreamCommands;
import kxo.user.device.MountCommand;
import kxo.user.gomocup.GomocupCommand;
import kxo.user.play.JoinCommand;
import kxo.user.play.PlayCommand;
import kxo.user.review.AnalyzeCommand;
import kxo.user.review.ReplayCommand;
import kxo.user.review.SolveCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The {@code xo-user} command. Alone it is the viewer, and it is also the parent of every subcommand. */
@Command(
        name = "xo-user",
        description =
                "Shows the games of a running kxo-daemon. Ctrl+P pauses, Ctrl+Q ends the games for everyone, Ctrl+C leaves, and ? lists the keys.",
        // The subcommands inherit the two settings below.
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        sortOptions = false)
public final class XoUser extends ClientCommand {
    /** Each subcommand's name, and the class that holds its code, in the order of the help. */
    private static final List<Map.Entry<String, Class<?>>> SUBCOMMANDS = List.of(
            Map.entry("path", StreamCommands.class),
            Map.entry("cat", StreamCommands.class),
            Map.entry("mount", MountCommand.class),
            Map.entry("trace", StreamCommands.class),
            Map.entry("events", StreamCommands.class),
            Map.entry("state", ControlCommands.class),
            Map.entry("delay", ControlCommands.class),
            Map.entry("step", ControlCommands.class),
            Map.entry("setup", ControlCommands.class),
            Map.entry("status", ControlCommands.class),
            Map.entry("history", ControlCommands.class),
            Map.entry("standings", StandingsCommand.class),
            Map.entry("join", JoinCommand.class),
            Map.entry("analyze", AnalyzeCommand.class),
            Map.entry("solve", SolveCommand.class),
            Map.entry("play", PlayCommand.class),
            Map.entry("match", MatchCommand.class),
            Map.entry("train", TrainCommand.class),
            Map.entry("replay", ReplayCommand.class),
            Map.entry("bench", BenchCommand.class),
            Map.entry("gomocup", GomocupCommand.class));

    @Mixin
    private Switches.Ascii ascii = new Switches.Ascii();

    /** {@link ClientOptions} reads this option, for the viewer and for the subcommands. */
    @Option(
            names = ClientOptions.READ_ONLY,
            description = "Watch through play.sock, so that no key affects other viewers.")
    boolean readOnly;

    public static void main(String[] arguments) {
        System.exit(commandLine(List.of(arguments)).execute(arguments));
    }

    public static CommandLine commandLine(List<String> arguments) {
        Map<String, Object> subcommands = new LinkedHashMap<>();
        for (Map.Entry<String, Class<?>> entry : needed(arguments)) {
            subcommands.put(entry.getKey(), subcommand(entry.getKey(), entry.getValue()));
        }
        return Program.of(new XoUser(), subcommands);
    }

    /** picocli is slow to inspect a subcommand, so those that the first argument rules out are left off. */
    private static List<Map.Entry<String, Class<?>>> needed(List<String> arguments) {
        if (arguments.isEmpty()) {
            return List.of();
        }
        for (Map.Entry<String, Class<?>> entry : SUBCOMMANDS) {
            if (entry.getKey().equals(arguments.get(0))) {
                return List.of(entry);
            }
        }
        return SUBCOMMANDS;
    }

    /** A small subcommand is a method with its name, and a larger subcommand is a whole class. */
    private static Object subcommand(String name, Class<?> holder) {
        List<Method> methods = CommandLine.getCommandMethods(holder, name);
        return methods.isEmpty() ? holder : methods.get(0);
    }

    @Override
    protected int run(Stdout out) throws IOException, InterruptedException {
        ViewerWiring.run(connect(), folders(), false, ascii.isSet, "", out);
        return 0;
    }
}
