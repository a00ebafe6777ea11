package kxo.user;

import java.io.IOException;
import java.util.List;
import kxo.protocol.Client;
import kxo.protocol.SocketFolder;
import kxo.user.console.Stdout;
import kxo.user.tools.play.JoinKey;
import kxo.user.tools.review.ReplayPage;
import kxo.user.tools.standings.StandingsPage;
import kxo.user.viewer.Viewer;
import kxo.user.viewer.ViewerKeys;
import kxo.user.viewer.terminal.Keymap;

/** Binds the viewer's keys to screens from the {@code tools} package, so the viewer need not import that package. */
public final class ViewerWiring {
    private ViewerWiring() {}

    public static ViewerKeys keys() {
        return new ViewerKeys(new Keymap<>(List.of(ReplayPage.OPEN, JoinKey.OPEN, StandingsPage.OPEN)));
    }

    static void run(
            Client client, List<SocketFolder> folders, boolean ownsDaemon, boolean ascii, String greeting, Stdout out)
            throws IOException, InterruptedException {
        new Viewer(client, folders, ownsDaemon, keys()).run(ascii, greeting, out);
    }
}
