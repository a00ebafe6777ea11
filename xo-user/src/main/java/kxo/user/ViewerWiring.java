package kxo.user;

import java.io.IOException;
import java.util.List;
import kxo.protocol.Client;
import kxo.protocol.SocketFolder;
import kxo.user.console.Stdout;
import kxo.user.watch.WatchMode;

/** Gives the viewer the pages that other features add to it, so that the viewer imports none of them. */
public final class ViewerWiring {
    private ViewerWiring() {}

    static void run(
            Client client, List<SocketFolder> folders, boolean ownsDaemon, boolean ascii, String greeting, Stdout out)
            throws IOException, InterruptedException {
        WatchMode.run(client, folders, ownsDaemon, ascii, greeting, out);
    }
}
