package kxo.daemon.net;

import java.util.function.Consumer;
import kxo.protocol.Command;

/** What the sockets ask of the rest of the daemon. It is called on the event loop, and must not block. */
public interface Backend {
    /** A reader has come, and waits for its {@link Broadcast#welcome}. */
    void join(Reader reader);

    /** A reader that fell behind can take more, and waits for another welcome. */
    void catchUp(Reader reader);

    void leave(Reader reader);

    /** Carries out a command other than {@code watch}. The reply line may be given on any thread. */
    void run(Command command, Consumer<String> reply);
}
