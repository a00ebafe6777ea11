package kxo.daemon.feed;

import java.io.ByteArrayOutputStream;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One stream, such as the frames of {@code kxo.sock}, as the owner thread sees it. Each item is encoded once for all
 * subscribers. That happens later, on the event loop, so an item must be immutable. No method waits.
 */
public final class Feed<T> {
    /** A tick of a thousand large boards would otherwise be one array of megabytes. */
    private static final int ITEMS_PER_CHUNK = 64;

    private final Executor loop;
    private final Fifo fifo;
    private final Function<Stream<T>, Iterator<byte[]>> encoder;
    private final Set<Subscription> subscriptions = new HashSet<>();

    Feed(Executor loop, Fifo fifo, Function<Stream<T>, Iterator<byte[]>> encoder) {
        this.loop = loop;
        this.fifo = fifo;
        this.encoder = encoder;
    }

    /**
     * A subscription that has yet to be {@link #add}ed. Safe on any thread.
     *
     * @param askForWelcome is called on the event loop when a subscriber that fell behind can read again, and needs the present state
     */
    public Subscription prepare(Subscriber subscriber, Consumer<Subscription> askForWelcome) {
        return new Subscription(fifo, subscriber, askForWelcome);
    }

    public void add(Subscription subscription) {
        subscriptions.add(subscription);
    }

    /** Starts a subscriber afresh, with these items and then all that is published after them. */
    public void welcome(Subscription subscription, Stream<T> present) {
        if (subscriptions.contains(subscription)) {
            loop.execute(() -> subscription.welcome(encoder.apply(present)));
        }
    }

    public void remove(Subscription subscription) {
        subscriptions.remove(subscription);
    }

    public int subscribers() {
        return subscriptions.size();
    }

    public void publish(List<T> items) {
        if (!subscriptions.isEmpty()) {
            loop.execute(() -> {
                for (int from = 0; from < items.size(); from += ITEMS_PER_CHUNK) {
                    publishChunk(items.subList(from, Math.min(items.size(), from + ITEMS_PER_CHUNK)));
                }
            });
        }
    }

    private void publishChunk(List<T> items) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        encoder.apply(items.stream()).forEachRemaining(bytes::writeBytes);
        fifo.publish(bytes.toByteArray(), items.size());
    }

    /** Ends every subscriber's stream with these items. From now on, those subscribers don't count. */
    public void end(List<T> last) {
        subscriptions.clear();
        loop.execute(() -> fifo.end(() -> encoder.apply(last.stream())));
    }

    /** How full the fifo is, such as "3/64". For the event loop alone. */
    public String fill() {
        return fifo.fill();
    }

    /** The bytes that subscribers have been given. */
    public long sent() {
        return fifo.sent();
    }

    /** Items that slow subscribers have lost. */
    public long dropped() {
        return fifo.dropped();
    }
}
