package kxo.user.play;

import java.io.IOException;
import java.util.List;
import kxo.ai.bot.Guest;
import kxo.base.Failure;
import kxo.base.Threads;
import kxo.play.Owner;
import kxo.protocol.Client;
import kxo.protocol.Command;
import kxo.user.formats.KeptGames;
import kxo.user.review.Advisers;
import kxo.user.review.Reviewer;
import kxo.user.screen.Binding;
import kxo.user.screen.Canvas;
import kxo.user.screen.Key;
import kxo.user.screen.Mode;
import kxo.user.watch.WatchModel;
import org.apache.commons.io.IOUtils;

/** The viewer's key that takes a seat in the daemon, as {@code xo-user join} does. Leaving the seat returns to watching. */
public final class SeatKey {
    private SeatKey() {}

    public static Binding<WatchModel> binding(Owner loop) {
        return new Binding<WatchModel>("j", "take a seat, and play board 1's X agent").on("j", viewer -> {
            viewer.showNote("Asking for a seat…");
            viewer.stayOnThisBoard();
            Client daemon = viewer.daemon().client();
            Threads.start("join", () -> join(daemon, viewer, loop));
        });
    }

    /** Runs on a thread of its own, because the daemon may be slow to answer. */
    private static void join(Client daemon, WatchModel viewer, Owner loop) {
        try {
            Seat seat = new Seat(daemon, new Command.Join(GuestNames.ofPerson(), Guest.HOUSE), note -> {});
            loop.execute(() -> viewer.openPage(new SeatPage(seat, viewer, loop)));
        } catch (IOException | Failure e) {
            loop.execute(() -> viewer.showError("No seat: " + Failure.reason(e)));
        }
    }

    /** A {@link PlayMode} that owns its connection. */
    private static final class SeatPage implements Mode {
        private final KeptGames kept = new KeptGames();
        private final WatchModel viewer;
        private final GuestSession session;
        private final PlayMode game;

        SeatPage(Seat seat, WatchModel viewer, Owner loop) {
            this.viewer = viewer;
            session = GuestSession.open(seat, Long.MAX_VALUE, kept::keep, loop);
            game = new PlayMode(session, Advisers.on(loop, Reviewer::defaultAgent), loop);
        }

        @Override
        public void press(Key key) {
            game.press(key);
        }

        @Override
        public void draw(Canvas canvas) {
            game.draw(canvas);
        }

        @Override
        public boolean isDone() {
            return game.isDone();
        }

        @Override
        public List<String> leave() {
            viewer.showNote(session.farewell());
            kept.reportFault(viewer::showError);
            IOUtils.closeQuietly(session);
            return game.leave();
        }
    }
}
