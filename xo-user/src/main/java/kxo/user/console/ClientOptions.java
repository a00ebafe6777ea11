package kxo.user.console;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import kxo.base.Failure;
import kxo.base.Lists;
import kxo.base.Text;
import kxo.options.DirOption;
import kxo.options.Program;
import kxo.protocol.Client;
import kxo.protocol.SocketFolder;
import kxo.protocol.StrandedDaemon;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/**
 * Finds the daemon that a command should connect to. This picocli mixin adds {@code --dir} to the command. It also
 * reads the options before the subcommand's name, as in {@code xo-user --dir /run/kxo --read-only status}.
 */
public final class ClientOptions {
    public static final String READ_ONLY = "--read-only";

    @Spec(Spec.Target.MIXEE)
    public CommandSpec command;

    @Mixin
    private DirOption dir = new DirOption();

    /** Returns the folders in which to look for a daemon, in order. */
    public List<SocketFolder> folders() {
        return SocketFolder.candidates(namedFolder(), System.getenv());
    }

    private Optional<Path> namedFolder() {
        Path beforeSubcommand = command.root().findOption(DirOption.NAME).getValue();
        return dir.named().or(() -> Optional.ofNullable(beforeSubcommand));
    }

    /** Returns a client for the running daemon. If none is running, throws an error that says how to start a daemon. */
    public Client connect() {
        Client client = Client.find(folders()).orElseThrow(this::noDaemon);
        boolean readOnly = command.root().findOption(READ_ONLY).getValue();
        return readOnly ? client.readOnly() : client;
    }

    private Failure noDaemon() {
        String sockets = Lists.join(Lists.mapped(folders(), folder -> "  " + folder.control() + "\n"), "");
        String remedy = folders().stream()
                .flatMap(folder -> StrandedDaemon.in(folder).stream())
                .findFirst()
                .map(cause -> "However, " + cause + ", and start it again.")
                .orElseGet(this::howToStart);
        return new Failure(Program.NOT_LOADED + "\nNo daemon answers at:\n" + sockets + remedy);
    }

    private String howToStart() {
        Optional<String> folder = namedFolder().map(path -> Text.shellWord(path.toString()));
        String option = folder.isPresent() ? " --dir " + folder.get() : "";
        return "Start one with 'kxo-daemon" + option + "', or run 'kxo' for a daemon and a viewer in one.";
    }
}
