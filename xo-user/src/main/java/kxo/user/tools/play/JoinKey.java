package kxo.user.tools.play;

import kxo.ai.catalog.Level;
import kxo.protocol.Client;
import kxo.protocol.Command;
import kxo.user.tools.formats.KeptGames;
import kxo.user.viewer.ViewerModel;
import kxo.user.viewer.terminal.KeyBinding;
import kxo.user.viewer.terminal.PageStack;
import org.apache.commons.io.IOUtils;

/** The viewer's key that takes a seat in the daemon, as {@code xo-user join} does. Leaving the seat returns to watching. */
public final class JoinKey {
    public static final KeyBinding<ViewerModel> OPEN = new KeyBinding<ViewerModel>(
                    "j", "join: play the level beginner yourself")
            .withHint(3, "j", "join")
            .on("j", JoinKey::join);

    private JoinKey() {}

    private static void join(ViewerModel viewer) {
        PageStack pages = viewer.pages();
        pages.showNote("Asking for a seat…");
        viewer.stayOnThisBoard();
        viewer.resume();
        Client daemon = viewer.daemon().client();
        Command.Join join = new Command.Join(GuestNames.ofPerson(), Level.BEGINNER.toString());
        pages.newWorker()
                .start(
                        () -> new GuestConnection(daemon, join, note -> {}),
                        seat -> sitDown(seat, pages),
                        cause -> pages.showError("No seat: " + cause));
    }

    private static void sitDown(GuestConnection seat, PageStack pages) {
        KeptGames kept = new KeptGames();
        GuestSession session = GuestReader.open(seat, Long.MAX_VALUE, kept::keep, pages.loop());
        pages.showNote("");
        pages.push(new PlayPage(session, pages, () -> {
            pages.showNote(session.farewell());
            kept.reportFault(pages::showError);
            IOUtils.closeQuietly(session);
        }));
    }
}
