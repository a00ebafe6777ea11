package kxo.daemon.net;

import java.util.function.Consumer;
import kxo.daemon.feed.Subscriber;
import kxo.daemon.feed.Subscription;
import kxo.daemon.feed.Topic;
import kxo.protocol.Command;
import kxo.protocol.Response;

/** What the sockets need from the rest of the daemon. The event loop calls these methods, so they must not block. */
public interface Backend {
    /** Returns whether the current rules and agents can be encoded in the kernel module's 16-byte records. */
    boolean canPack();

    Subscription subscribe(Topic topic, Subscriber subscriber);

    void unsubscribe(Topic topic, Subscription subscription);

    /** Runs a command that has a single reply. {@code respond} is called later, on the event loop. */
    void run(Command command, Consumer<Response> respond);
}
