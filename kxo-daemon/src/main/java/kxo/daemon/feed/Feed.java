package kxo.daemon.feed;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One stream, such as the frames of {@code kxo.sock}, as the tick thread sees it. Each item is encoded once for all
 * subscribers. That happens later, on the event loop, so an item must be immutable. No method waits.
 */
public final class Feed<T> {

    private final Executor loop;
    private final Fifo fifo;
    private final Function<Stream<T>, Iterator<byte[]>> encoder;
    private final Set<Subscription> subscriptions = new HashSet<>();
    private final long sharedNanos;
    private @Nullable Snapshot welcome;
    private long welcomedAt;

    /** Subscribers who come within {@code sharedNanos} of the first share that subscriber's welcome. */
    Feed(Executor loop, Fifo fifo, Function<Stream<T>, Iterator<byte[]>> encoder, long sharedNanos) {
        this.sharedNanos = sharedNanos;
        this.loop = loop;
        this.fifo = fifo;
        this.encoder = encoder;
    }

    /**
     * A subscription that has yet to be {@link #add}ed. Safe on any thread.
     *
     * @param askForWelcome is called on the event loop when a subscriber that fell behind can read again, and needs the
     *     present state
     */
    public Subscription prepare(Subscriber subscriber, Consumer<Subscription> askForWelcome) {
        return new Subscription(fifo, subscriber, askForWelcome);
    }

    public void add(Subscription subscription) {
        subscriptions.add(subscription);
    }

    /** Starts a subscriber afresh, with these items and then all that is published after them. */
    public void welcome(Subscription subscription, Supplier<Stream<T>> present) {
        if (subscriptions.contains(subscription)) {
            Snapshot shared = recentWelcome().orElseGet(() -> newWelcome(present.get()));
            loop.execute(() -> shared.giveTo(subscription));
        }
    }

    private Optional<Snapshot> recentWelcome() {
        return Optional.ofNullable(welcome).filter(unused -> fifo.now() - welcomedAt < sharedNanos);
    }

    private Snapshot newWelcome(Stream<T> present) {
        welcomedAt = fifo.now();
        welcome = new Snapshot(fifo, () -> encode(present));
        return welcome;
    }

    /** Gives the next subscriber a new welcome, after a change that must show in the very first item. */
    public void invalidateSnapshot() {
        welcome = null;
    }

    private List<byte[]> encode(Stream<T> items) {
        List<byte[]> pieces = new ArrayList<>();
        encoder.apply(items).forEachRemaining(pieces::add);
        return pieces;
    }

    public void remove(Subscription subscription) {
        subscriptions.remove(subscription);
        if (subscriptions.isEmpty()) {
            // Nothing is published from now on, so a welcome can't be brought up to date.
            invalidateSnapshot();
        }
    }

    public int subscribers() {
        return subscriptions.size();
    }

    public void publish(List<T> items) {
        if (!subscriptions.isEmpty()) {
            // A welcome holds on to all that is published after it.
            welcome = recentWelcome().orElse(null);
            loop.execute(() -> fifo.publish(encode(items.stream()), items.size()));
        }
    }

    /** Ends every subscriber's stream with these items. From now on, those subscribers don't count. */
    public void end(List<T> last) {
        subscriptions.clear();
        invalidateSnapshot();
        loop.execute(() -> fifo.end(encode(last.stream())));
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
