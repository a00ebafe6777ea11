package kxo.user;

import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import kxo.base.Failure;
import kxo.options.CommandLines;
import kxo.options.DaemonOptions;
import kxo.options.DirOption;
import kxo.options.Program;
import kxo.protocol.Client;
import kxo.protocol.SocketFolder;
import kxo.user.console.Stdout;
import kxo.user.console.Switches;
import kxo.user.console.UserCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.OptionSpec;

/** The {@code kxo} command, which runs a viewer in this process and a daemon in a child process. */
@Command(
        name = "kxo",
        description = {
            "Runs a daemon and a viewer in one terminal.",
            "If a daemon is already running and you give no options for the games, kxo shows that daemon. Otherwise kxo starts its own daemon, and stops it when you leave.",
            "kxo COMMAND does what xo-user COMMAND does."
        },
        mixinStandardHelpOptions = true,
        sortOptions = false,
        abbreviateSynopsis = true)
public final class Kxo extends UserCommand {
    private static final Set<String> VIEWER_OPTIONS = Set.of(DirOption.NAME, "--ascii");

    @Mixin
    private DaemonOptions options = new DaemonOptions();

    @Mixin
    private Switches.Ascii ascii = new Switches.Ascii();

    public static void main(String[] arguments) {
        System.exit(commandLine(List.of(arguments)).execute(arguments));
    }

    /** Returns the parser for these arguments: xo-user's parser if they name a subcommand, and otherwise kxo's own. */
    static CommandLine commandLine(List<String> arguments) {
        return namesCommand(arguments) ? XoUser.commandLine(arguments).setCommandName("kxo") : commandLine();
    }

    /** Returns whether the arguments name a subcommand, as "play easy" and "--dir /d status" do. */
    static boolean namesCommand(List<String> arguments) {
        int at = 0;
        while (at < arguments.size() && arguments.get(at).matches("--dir(=.*)?|--ascii|--read-only")) {
            at += arguments.get(at).equals(DirOption.NAME) ? 2 : 1;
        }
        return at < arguments.size() && !arguments.get(at).startsWith("-");
    }

    public static CommandLine commandLine() {
        return Commands.listIn(CommandLines.create(new Kxo(), Map.of()));
    }

    @Override
    protected int run(Stdout out) throws IOException, InterruptedException {
        options.check();
        List<SocketFolder> folders = options.dir().candidates();
        List<String> forDaemon = daemonArguments();
        Optional<Client> running = forDaemon.isEmpty() ? Client.find(folders) : Optional.empty();
        if (running.isPresent()) {
            ViewerWiring.run(running.get(), folders, false, ascii.isSet, "", out);
            return 0;
        }
        options.dir().named().ifPresent(dir -> forDaemon.add(DirOption.NAME + "=" + dir));
        // Run the daemon as a separate process, so that this Maven module needs no dependency on kxo-daemon.
        try (ChildDaemon daemon = new ChildDaemon(forDaemon, err())) {
            SocketFolder folder = daemon.awaitFolder().orElse(null);
            if (folder == null) {
                return Program.FAILED;
            }
            String greeting = folder.path().equals(folders.get(0).path())
                    ? ""
                    : "The default folder is taken; the sockets are in " + folder.path();
            try {
                ViewerWiring.run(new Client(folder), List.of(folder), true, ascii.isSet, greeting, out);
            } catch (EOFException e) {
                throw new Failure(daemon.exitReason(), e);
            }
        }
        return 0;
    }

    /** Returns the options that the user gave for the daemon, each in the form {@code --name=value}. */
    private List<String> daemonArguments() {
        List<String> arguments = new ArrayList<>();
        for (OptionSpec option : command.commandLine().getParseResult().matchedOptionsSet()) {
            if (!VIEWER_OPTIONS.contains(option.longestName())) {
                option.stringValues().forEach(value -> arguments.add(option.longestName() + "=" + value));
            }
        }
        return arguments;
    }
}
