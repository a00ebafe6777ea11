package kxo.user.console;

import java.util.List;
import kxo.protocol.Client;
import kxo.protocol.SocketFolder;
import picocli.CommandLine.Mixin;

/** The base of a command that talks to a daemon, and is large enough to have a class of its own. */
public abstract class ClientCommand extends UserCommand {
    @Mixin
    private ClientOptions daemon = new ClientOptions();

    protected List<SocketFolder> folders() {
        return daemon.folders();
    }

    protected Client connect() {
        return daemon.connect();
    }
}
