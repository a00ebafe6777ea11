package kxo.user.tools.play;

import java.util.function.Consumer;
import kxo.ai.bot.Guest;
import kxo.base.Threads;
import kxo.game.GameRecord;
import kxo.game.Rules;
import kxo.play.ScheduledExecutor;
import kxo.protocol.BotLine;
import kxo.protocol.Event;
import org.apache.commons.io.IOUtils;

/** Reads a {@link GuestConnection} on its own thread, and passes the lines to a session on the UI thread. */
record GuestReader(GuestConnection connection, GuestSession session, ScheduledExecutor loop) {
    /** Creates a session for a connection, and starts the reading thread. Closing the session closes the connection. */
    static GuestSession open(
            GuestConnection connection, long maxGames, Consumer<GameRecord> recorder, ScheduledExecutor loop) {
        Consumer<String> answers = line -> connection.guest().answer(line);
        Rules rules = connection.guest().rules();
        String opponent = connection.join.opponent();
        GuestSession session = new GuestSession(connection, answers, rules, opponent, maxGames, recorder, loop);
        session.joined(connection.socketPath);
        Threads.start("daemon", new GuestReader(connection, session, loop)::readAll);
        return session;
    }

    private void readAll() {
        try {
            while (!connection.isClosed()) {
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
            BotLine line = connection.guest().next();
            // Read the clock on this thread, because the turn's time is running even while the UI thread is busy.
            long arrivedAt = loop.nanoTime();
            loop.execute(() -> session.receive(line, arrivedAt));
            if (line instanceof BotLine.Notice notice && notice.event() instanceof Event.End) {
                IOUtils.closeQuietly(connection);
            }
        } catch (Guest.DaemonGone e) {
            if (!connection.isClosed()) {
                loop.execute(session::daemonStopped);
                connection.rejoin();
                loop.execute(() -> session.joined(connection.socketPath));
            }
        }
    }
}
