package kxo.user.tools.play;

import kxo.ai.catalog.Level;
import kxo.protocol.Client;
import kxo.protocol.Command;
import kxo.user.tools.formats.KeptGames;
import kxo.user.viewer.ViewerModel;
import kxo.user.viewer.terminal.KeyBinding;
import kxo.user.viewer.terminal.PageStack;
import org.apache.commons.io.IOUtils;

/** The viewer's key {@code j}, which joins the daemon as a guest. Leaving the game's page returns to the viewer. */
public final class JoinKey {
    public static final KeyBinding<ViewerModel> OPEN = new KeyBinding<ViewerModel>(
                    "j", "join the daemon, and play against beginner")
            .withHint(3, "j", "join")
            .on("j", JoinKey::join);

    private JoinKey() {}

    private static void join(ViewerModel viewer) {
        PageStack pages = viewer.pages();
        pages.showNote("Joining the daemon…");
        viewer.stayOnThisBoard();
        viewer.resume();
        Client daemon = viewer.daemon().client();
        Command.Join join = new Command.Join(GuestNames.ofUser(), Level.BEGINNER.toString());
        pages.newWorker()
                .start(
                        () -> new GuestConnection(daemon, join, note -> {}),
                        connection -> openPage(connection, pages),
                        cause -> pages.showError("Cannot join: " + cause));
    }

    private static void openPage(GuestConnection connection, PageStack pages) {
        KeptGames kept = new KeptGames();
        GuestSession session = GuestReader.open(connection, Long.MAX_VALUE, kept::keep, pages.loop());
        pages.showNote("");
        pages.push(new PlayPage(session, pages, () -> {
            pages.showNote(session.exitMessage());
            kept.reportFault(pages::showError);
            IOUtils.closeQuietly(session);
        }));
    }
}
