package kxo.daemon.net;

import java.util.function.Consumer;
import kxo.daemon.feed.Subscriber;
import kxo.daemon.feed.Subscription;
import kxo.daemon.feed.Topic;
import kxo.protocol.Command;
import kxo.protocol.Response;

/** What the sockets ask of the rest of the daemon. Its methods are called on the event loop, and must not block. */
public interface Backend {
    /** Whether the present games fit the packed stream. */
    boolean canPack();

    Subscription subscribe(Topic topic, Subscriber subscriber);

    void unsubscribe(Topic topic, Subscription subscription);

    /** Carries out a command that has one reply. {@code respond} is called later, on the event loop. */
    void run(Command command, Consumer<Response> respond);
}
