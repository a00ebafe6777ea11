package kxo.user;

import java.io.IOException;
import java.util.List;
import kxo.protocol.Client;
import kxo.protocol.SocketFolder;
import kxo.user.arena.StandingsPage;
import kxo.user.console.Stdout;
import kxo.user.play.SeatKey;
import kxo.user.review.ReviewKey;
import kxo.user.screen.EventLoop;
import kxo.user.screen.Keymap;
import kxo.user.watch.Viewer;
import kxo.user.watch.WatchKeys;

/** Gives the viewer the pages that other features add to it, so that the viewer imports none of those features. */
public final class ViewerWiring {
    private ViewerWiring() {}

    public static WatchKeys keys() {
        return new WatchKeys(new Keymap<>(List.of(ReviewKey.OPEN, SeatKey.OPEN, StandingsPage.OPEN)));
    }

    static void run(
            Client client, List<SocketFolder> folders, boolean ownsDaemon, boolean ascii, String greeting, Stdout out)
            throws IOException, InterruptedException {
        new Viewer(client, folders, ownsDaemon, keys(), new EventLoop()).run(ascii, greeting, out);
    }
}
