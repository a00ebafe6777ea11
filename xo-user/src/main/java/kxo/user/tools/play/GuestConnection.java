package kxo.user.tools.play;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.function.Consumer;
import kxo.ai.bot.Guest;
import kxo.base.Failure;
import kxo.base.Text;
import kxo.protocol.BotLine;
import kxo.protocol.Client;
import kxo.protocol.Command;
import org.apache.commons.io.IOUtils;

/**
 * A guest's connection to a daemon. If the daemon stops, {@link #rejoin} connects to the next daemon in the same
 * folder. {@link #close} may be called from any thread.
 */
final class GuestConnection implements Closeable {
    private static final long RETRY_MILLIS = 500;

    /** The path of the daemon's play.sock, with control characters escaped so that it is safe to print. */
    final String socketPath;

    final Command.Join join;
    private final Client daemon;
    private final Consumer<String> notes;
    private volatile Guest guest;
    private volatile boolean closed;

    /** Joins the daemon. {@code notes} receives a message for the user whenever a daemon is joined or has stopped. */
    GuestConnection(Client daemon, Command.Join join, Consumer<String> notes) throws IOException {
        this.daemon = daemon;
        this.join = join;
        this.notes = notes;
        socketPath = Text.escape(daemon.folder().play().toString());
        guest = Guest.join(daemon, join.name(), join.opponent());
        announce(join.name());
    }

    private void announce(String name) {
        notes.accept("joined as " + name + " at " + socketPath + "; Ctrl+C leaves");
    }

    /** Returns the client for the current daemon, which changes after {@link #rejoin}. */
    Guest guest() {
        return guest;
    }

    boolean isClosed() {
        return closed;
    }

    /** Waits for the next daemon and joins it. Returns early if this connection is closed. */
    void rejoin() throws InterruptedException {
        IOUtils.closeQuietly(guest);
        notes.accept("the daemon has stopped; waiting for the next, and Ctrl+C leaves");
        do {
            Thread.sleep(RETRY_MILLIS);
        } while (!closed && !tryToJoin());
        if (closed) {
            IOUtils.closeQuietly(guest);
        }
    }

    private boolean tryToJoin() {
        try {
            if (!Files.isWritable(daemon.folder().play())
                    || Client.find(List.of(daemon.folder())).isEmpty()) {
                return false;
            }
            joinUnderFreeName();
            return true;
        } catch (IOException | Guest.DaemonGone e) {
            // The daemon closed the connection, because it is still stopping or has failed to start.
            return false;
        }
    }

    /** Joins under the original name. If another guest has taken that name, adds a number: ada-2, ada-3 and so on. */
    private void joinUnderFreeName() throws IOException {
        Command.Join attempt = join;
        for (int number = 2; ; number++) {
            try {
                guest = Guest.join(daemon, attempt.name(), attempt.opponent());
                announce(attempt.name());
                return;
            } catch (Failure e) {
                if (!Failure.reason(e).contains(BotLine.nameInUse(attempt.name()))) {
                    throw e;
                }
                notes.accept("another guest has taken the name " + attempt.name());
                attempt = new Command.Join(numbered(join.name(), number), join.opponent());
            }
        }
    }

    private static String numbered(String name, int number) {
        String suffix = "-" + number;
        return name.substring(0, Math.min(name.length(), Command.Join.MAX_NAME_LENGTH - suffix.length())) + suffix;
    }

    @Override
    public void close() throws IOException {
        closed = true;
        guest.close();
    }
}
