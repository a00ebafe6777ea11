package kxo.user.console;

import java.util.List;
import kxo.protocol.Client;
import kxo.protocol.SocketFolder;
import picocli.CommandLine.Mixin;

/** The base class of a command that connects to a daemon. It adds the option {@code --dir}. */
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
