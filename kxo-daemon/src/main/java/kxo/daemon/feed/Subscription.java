package kxo.daemon.feed;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import kxo.daemon.feed.Fifo.Chunk;
import org.jspecify.annotations.Nullable;

/**
 * One subscriber's place in a {@link Fifo}. The chunks after that place are the subscriber's backlog, so a slow reader
 * needs no queue of its own. A subscriber that falls too far behind loses its place. Once it can read again it gets a
 * welcome, which is the present board or a fresh snapshot, as a new subscriber does. For the event loop alone.
 */
public final class Subscription {
    private enum Phase {
        AWAITING_WELCOME,
        LIVE,
        BEHIND,
        ENDING,
        CLOSED
    }

    private final Fifo fifo;
    private final Subscriber subscriber;
    private final Consumer<Subscription> askForWelcome;

    /** What comes before the chunks after {@link #place}: a welcome, or the last of the stream. */
    private final Queue<Iterator<byte[]>> owed = new ArrayDeque<>(1);

    private Phase phase = Phase.AWAITING_WELCOME;
    private @Nullable Chunk place;
    private boolean busy;
    private long lost;

    Subscription(Fifo fifo, Subscriber subscriber, Consumer<Subscription> askForWelcome) {
        this.fifo = fifo;
        this.subscriber = subscriber;
        this.askForWelcome = askForWelcome;
    }

    void welcome(Iterator<byte[]> present) {
        if (phase == Phase.AWAITING_WELCOME) {
            fifo.add(this);
            phase = Phase.LIVE;
            place = fifo.newest();
            owed.add(present);
            deliver();
        }
    }

    /** Runs once for each reader and frame, so a reader that keeps up takes the shortest way. */
    void published(Chunk chunk, int items) {
        if (place == null) {
            lose(items);
        } else if (!busy) {
            // A subscriber that is not busy has been given everything before this chunk.
            place = chunk;
            busy = !send(chunk.bytes);
        } else if (fifo.isTooFarBehind(place)) {
            lose(backlog());
            place = null;
            phase = Phase.BEHIND;
        }
    }

    private boolean send(byte[] bytes) {
        fifo.countSent(bytes.length);
        return subscriber.accept(bytes);
    }

    private void lose(long items) {
        lost += items;
        fifo.countDropped(items);
    }

    /** How many items it has lost since this was last asked. */
    long takeLost() {
        long count = lost;
        lost = 0;
        return count;
    }

    /** Closes the subscriber after its backlog and then {@code last}, however long it takes. */
    void end(Iterator<byte[]> last) {
        // Holding on to a place would pin everything that is published from now on.
        List<byte[]> backlog = new ArrayList<>();
        for (Chunk chunk = place == null ? null : place.next; chunk != null; chunk = chunk.next) {
            backlog.add(chunk.bytes);
        }
        owed.add(backlog.iterator());
        owed.add(last);
        leaveFifo(Phase.ENDING);
        subscriber.ending();
        deliver();
    }

    /** Whether the subscriber has yet to take the last bytes that it was given. */
    public boolean isStalled() {
        return busy;
    }

    /** The items that wait for this subscriber. */
    long backlog() {
        return place == null ? 0 : fifo.newest().total - place.total;
    }

    /** The subscriber can take more. */
    public void resume() {
        busy = false;
        deliver();
    }

    /** Sends bytes to this subscriber alone, if it has been given all else that there is. */
    public void sendIfIdle(byte[] bytes) {
        if (phase == Phase.LIVE && !busy) {
            busy = !send(bytes);
        }
    }

    /** The subscriber has gone. */
    public void cancel() {
        owed.clear();
        leaveFifo(Phase.CLOSED);
    }

    private void leaveFifo(Phase next) {
        fifo.remove(this);
        place = null;
        phase = next;
    }

    private void deliver() {
        while (!busy) {
            Iterator<byte[]> pieces = owed.peek();
            if (pieces != null && pieces.hasNext()) {
                boolean taken = send(pieces.next());
                busy = !taken || pieces.hasNext();
                if (taken && busy) {
                    fifo.later(this::resume);
                }
            } else if (pieces != null) {
                owed.remove();
            } else if (place != null && place.next != null) {
                place = place.next;
                busy = !send(place.bytes);
            } else {
                runDry();
                return;
            }
        }
    }

    private void runDry() {
        if (phase == Phase.BEHIND) {
            phase = Phase.AWAITING_WELCOME;
            askForWelcome.accept(this);
        } else if (phase == Phase.ENDING) {
            phase = Phase.CLOSED;
            subscriber.close();
        }
    }
}
