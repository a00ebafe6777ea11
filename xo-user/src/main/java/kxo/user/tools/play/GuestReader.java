package kxo.user.tools.play;

import java.util.function.Consumer;
import kxo.ai.bot.Guest;
import kxo.base.Threads;
import kxo.game.GameRecord;
import kxo.play.ScheduledExecutor;
import kxo.protocol.BotLine;
import kxo.protocol.Event;
import org.apache.commons.io.IOUtils;

/** Reads a {@link GuestConnection} on a thread of its own, and passes what happens there to a {@link GuestSession} on its loop. */
record GuestReader(GuestConnection seat, GuestSession session, ScheduledExecutor loop) {
    /** Takes over a seat, and returns the session that plays in it. */
    static GuestSession open(
            GuestConnection seat, long maxGames, Consumer<GameRecord> recorder, ScheduledExecutor loop) {
        GuestSession session = new GuestSession(
                seat,
                line -> seat.guest().answer(line),
                seat.guest().rules(),
                seat.opponent(),
                maxGames,
                recorder,
                loop);
        session.joined(seat.place());
        Threads.start("daemon", new GuestReader(seat, session, loop)::readAll);
        return session;
    }

    private void readAll() {
        try {
            while (!seat.isClosed()) {
                readLine();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException e) {
            loop.execute(() -> session.fail(e));
        }
    }

    private void readLine() throws InterruptedException {
        try {
            BotLine line = seat.guest().next();
            // The loop may be busy opening the screen, while the daemon's clock already runs.
            long arrivedAt = loop.nanoTime();
            loop.execute(() -> session.receive(line, arrivedAt));
            if (line instanceof BotLine.Notice notice && notice.event() instanceof Event.End) {
                IOUtils.closeQuietly(seat);
            }
        } catch (Guest.DaemonGone e) {
            if (!seat.isClosed()) {
                loop.execute(session::daemonStopped);
                seat.takeAgain();
                loop.execute(() -> session.joined(seat.place()));
            }
        }
    }
}
