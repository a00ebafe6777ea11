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

    private enum Flow {
        /** It has been given all that there is. */
        IDLE,
        AWAITING_TURN,
        /** It can take no more for now. */
        FULL
    }

    private final Fifo fifo;
    private final Subscriber subscriber;
    private final Consumer<Subscription> askForWelcome;

    /** What comes before the chunks after {@link #place}: a welcome, or the last of the stream. */
    private final Queue<Iterator<byte[]>> owed = new ArrayDeque<>(1);

    private Phase phase = Phase.AWAITING_WELCOME;
    private @Nullable Chunk place;
    private Flow flow = Flow.IDLE;
    private long welcomeNumber;
    private long itemsPassed;
    private boolean midLine;
    private long lost;

    Subscription(Fifo fifo, Subscriber subscriber, Consumer<Subscription> askForWelcome) {
        this.fifo = fifo;
        this.subscriber = subscriber;
        this.askForWelcome = askForWelcome;
    }

    void welcome(Iterator<byte[]> present, Chunk after, long number) {
        if (phase == Phase.AWAITING_WELCOME && after.total < itemsPassed) {
            // A shared welcome from before the last item that it got would repeat that item.
            phase = Phase.BEHIND;
            awaitTurn();
        } else if (phase == Phase.AWAITING_WELCOME) {
            fifo.add(this);
            phase = Phase.LIVE;
            place = after;
            welcomeNumber = number;
            owed.add(present);
            deliverIfIdle();
        }
    }

    /** Runs once for each reader and frame. */
    void published(int items) {
        if (place == null) {
            lose(items);
        } else if (flow == Flow.IDLE) {
            deliver();
        } else if (fifo.isTooFarBehind(place)) {
            fallBehind();
        }
    }

    /** The backlog is dropped, but a welcome is still finished, so that even a very slow reader sees every board. */
    private void fallBehind() {
        owed.removeIf(pieces -> !pieces.hasNext());
        if (owed.isEmpty() && midLine) {
            oweOnlyTheEndOfTheLine(backlogPieces().iterator());
        }
        lose(backlog());
        itemsPassed = place == null ? itemsPassed : place.total;
        place = null;
        phase = Phase.BEHIND;
    }

    /** Readers that stall at different times would otherwise each keep a welcome of their own. */
    void dropWelcomeBefore(long number) {
        if (welcomeNumber < number && !owed.isEmpty() && owed.element().hasNext()) {
            fallBehind();
            oweOnlyTheEndOfTheLine(owed.remove());
        }
    }

    private void oweOnlyTheEndOfTheLine(Iterator<byte[]> rest) {
        while (midLine && owed.isEmpty() && rest.hasNext()) {
            byte[] piece = rest.next();
            if (!fifo.endsMidLine(piece)) {
                owed.add(List.of(piece).iterator());
            }
        }
    }

    private List<byte[]> backlogPieces() {
        List<byte[]> pieces = new ArrayList<>();
        for (Chunk chunk = place == null ? null : place.next; chunk != null; chunk = chunk.next) {
            pieces.add(chunk.bytes);
        }
        return pieces;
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
        owed.add(backlogPieces().iterator());
        owed.add(last);
        leaveFifo(Phase.ENDING);
        subscriber.ending();
        deliverIfIdle();
    }

    /** Whether the subscriber has yet to take the last bytes that it was given. */
    public boolean isStalled() {
        return flow == Flow.FULL;
    }

    /** The items that wait for this subscriber. */
    long backlog() {
        return place == null ? 0 : fifo.newest().total - place.total;
    }

    /** The subscriber can take more. */
    public void resume() {
        awaitTurn();
    }

    /** Sends bytes to this subscriber alone, if it has been given all else that there is. */
    public void sendIfIdle(byte[] bytes) {
        if (phase == Phase.LIVE && flow == Flow.IDLE) {
            send(bytes);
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

    private void awaitTurn() {
        flow = Flow.AWAITING_TURN;
        fifo.awaitTurn(this);
    }

    void takeTurn() {
        flow = Flow.IDLE;
        deliver();
    }

    private void deliverIfIdle() {
        if (flow == Flow.IDLE) {
            deliver();
        }
    }

    /** Sends one piece. Any more wait for a turn, so that no reader holds up the event loop. */
    private void deliver() {
        while (!owed.isEmpty() && !owed.element().hasNext()) {
            owed.remove();
        }
        if (!owed.isEmpty()) {
            send(owed.element().next());
        } else if (place != null && place.next != null) {
            place = place.next;
            send(place.bytes);
        } else {
            runDry();
        }
    }

    private void send(byte[] bytes) {
        fifo.countSent(bytes.length);
        midLine = fifo.endsMidLine(bytes);
        if (!subscriber.accept(bytes)) {
            flow = Flow.FULL;
        } else if (!owed.isEmpty() || place == null || place.next != null) {
            awaitTurn();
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
