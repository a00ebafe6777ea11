package kxo.user;

import java.io.IOException;
import java.util.List;
import kxo.protocol.Client;
import kxo.protocol.SocketFolder;
import kxo.user.arena.StandingsPage;
import kxo.user.console.Stdout;
import kxo.user.screen.Keymap;
import kxo.user.watch.Viewer;
import kxo.user.watch.WatchKeys;

/** Gives the viewer the pages that other features add to it, so that the viewer imports none of those features. */
public final class ViewerWiring {
    public static final WatchKeys KEYS = new WatchKeys(new Keymap<>(List.of(StandingsPage.OPEN)));

    private ViewerWiring() {}

    static void run(
            Client client, List<SocketFolder> folders, boolean ownsDaemon, boolean ascii, String greeting, Stdout out)
            throws IOException, InterruptedException {
        new Viewer(client, folders, ownsDaemon, KEYS).run(ascii, greeting, out);
    }
}
