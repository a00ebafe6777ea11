package kxo.daemon.feed;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The tick thread's side of one stream, such as the frames of {@code kxo.sock}. The event loop encodes each published
 * item once, and appends the bytes to the stream's {@link Fifo}. Items must therefore be immutable. No method blocks.
 */
public final class Feed<T> {
    private final Executor eventLoop;
    private final Fifo fifo;
    private final Function<Stream<T>, List<byte[]>> encoder;
    private final SnapshotCache snapshots;
    private final Set<Subscription> subscriptions = new HashSet<>();

    Feed(Executor eventLoop, Fifo fifo, Function<Stream<T>, List<byte[]>> encoder, SnapshotCache snapshots) {
        this.eventLoop = eventLoop;
        this.fifo = fifo;
        this.encoder = encoder;
        this.snapshots = snapshots;
    }

    public void publish(List<T> items) {
        if (!subscriptions.isEmpty()) {
            snapshots.expire();
            eventLoop.execute(() -> fifo.publish(encoder.apply(items.stream()), items.size()));
        }
    }

    /** Adds a subscriber, which receives nothing until {@link #sendSnapshot} is called. */
    public void add(Subscription subscription) {
        subscriptions.add(subscription);
        eventLoop.execute(() -> fifo.add(subscription));
    }

    /** Starts or restarts a subscriber's stream, which begins with the current state. */
    public void sendSnapshot(Subscription subscription, Supplier<Stream<T>> currentState) {
        if (subscriptions.contains(subscription)) {
            Snapshot snapshot = snapshots.get(() -> {
                Stream<T> items = currentState.get();
                return new Snapshot(fifo, () -> encoder.apply(items));
            });
            eventLoop.execute(() -> subscription.start(snapshot.encode()));
        }
    }

    public void invalidateSnapshot() {
        snapshots.clear();
    }

    public void remove(Subscription subscription) {
        subscriptions.remove(subscription);
        eventLoop.execute(() -> fifo.remove(subscription));
        if (subscriptions.isEmpty()) {
            // Changes are not published while there are no subscribers, so the cached snapshot would become stale.
            snapshots.clear();
        }
    }

    /** Sends every subscriber these last items, and then closes its stream. The feed has no subscribers afterwards. */
    public void end(List<T> lastItems) {
        subscriptions.clear();
        snapshots.clear();
        eventLoop.execute(() -> fifo.end(encoder.apply(lastItems.stream())));
    }

    public int subscribers() {
        return subscriptions.size();
    }

    public Fifo fifo() {
        return fifo;
    }
}
