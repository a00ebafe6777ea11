package kxo.user.control;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import kxo.base.Text;
import kxo.protocol.SocketFolder;
import org.apache.commons.io.function.IOSupplier;

/** A daemon that is suspended or still starting accepts connections, but doesn't answer. This tells the user why. */
public final class SlowDaemonNotice {
    private static final int SECONDS = 2;

    private SlowDaemonNotice() {}

    /** Waits for the daemon's first answer, with a note on stderr if that takes long. */
    public static <T> T await(SocketFolder folder, IOSupplier<T> answer) throws IOException {
        CompletableFuture<Boolean> answered =
                new CompletableFuture<Boolean>().completeOnTimeout(false, SECONDS, TimeUnit.SECONDS);
        CompletableFuture<Void> unused = answered.thenAccept(inTime -> {
            if (!inTime) {
                System.err.println("No answer yet from the daemon in "
                        + Text.plain(folder.path().toString())
                        + ": it is stopped, or still starting. Waiting; Ctrl+C leaves.");
            }
        });
        try {
            return answer.get();
        } finally {
            answered.complete(true);
        }
    }
}
