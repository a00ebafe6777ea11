package kxo.daemon.feed;

import kxo.daemon.feed.Fifo.Chunk;

/**
 * One reader's cursor in a {@link Fifo}. The chunks from the cursor to the tail are the reader's backlog, so a slow
 * reader needs no queue of its own. If the backlog overflows, the cursor jumps to the newest chunk. Skipping is safe
 * for text frames, because each frame is a whole board. The other streams use {@link WatcherSubscription}.
 *
 * <p>Used only on the event loop.
 */
public class Subscription {
    final Fifo fifo;
    final Subscriber subscriber;

    /** The next chunk to send. Until {@link #start} is called, this is an empty placeholder. */
    Chunk cursor = new Chunk(0);

    /** Whether the subscriber can't accept more bytes until it calls {@link #resume}. */
    boolean blocked;

    /** Whether the backlog has overflowed since the subscriber last accepted bytes. */
    private boolean lapped;

    Subscription(Fifo fifo, Subscriber subscriber) {
        this.fifo = fifo;
        this.subscriber = subscriber;
    }

    /** Sends the current state to the subscriber, and places the cursor at the first chunk after that state. */
    void start(Snapshot snapshot) {
        cursor = snapshot.cursor();
        snapshot.chunks().forEach(this::send);
    }

    void onPublish(int items) {
        if (!blocked) {
            drain();
        } else if (lapped || fifo.overflows(cursor)) {
            lapped = true;
            fifo.countDropped(fifo.newest().sequence - cursor.sequence);
            cursor = fifo.newest();
        }
    }

    public void resume() {
        blocked = false;
        lapped = false;
        drain();
    }

    /** Called when the stream ends. The bytes that {@link Fifo#end} appended begin at the chunk {@code last}. */
    void onEnd(Chunk last) {
        subscriber.onStreamEnd();
        drain();
    }

    /** Sends the backlog until the subscriber blocks, and closes the subscriber at the end of the stream. */
    void drain() {
        while (!blocked && cursor.next != null) {
            byte[] bytes = cursor.bytes;
            cursor = cursor.next;
            send(bytes);
        }
        if (!blocked && cursor.endOfStream) {
            subscriber.close();
        }
    }

    void send(byte[] bytes) {
        fifo.countSent(bytes.length);
        blocked = !subscriber.accept(bytes);
    }

    public void sendIfIdle(byte[] bytes) {
        if (isIdle()) {
            send(bytes);
        }
    }

    boolean isIdle() {
        return !blocked && cursor == fifo.tail();
    }

    public boolean isBlocked() {
        return blocked;
    }

    long backlog() {
        return cursor.next == null ? 0 : fifo.tail().sequence - cursor.sequence;
    }
}
