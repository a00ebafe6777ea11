package kxo.daemon.feed;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a subscriber gets first: the present state, and then all that is published after that state. Several subscribers
 * may share one welcome. It is made on the tick thread, and encoded on the event loop when it is first given.
 */
final class Snapshot {
    private final Fifo fifo;
    private final Supplier<List<byte[]>> encode;
    private List<byte[]> pieces = List.of();
    private Fifo.@Nullable Chunk place;
    private long number;

    Snapshot(Fifo fifo, Supplier<List<byte[]>> encode) {
        this.fifo = fifo;
        this.encode = encode;
    }

    void giveTo(Subscription subscription) {
        if (place == null) {
            pieces = encode.get();
            place = fifo.newest();
            number = fifo.countWelcome(
                    pieces.stream().mapToLong(piece -> piece.length).sum());
        }
        subscription.welcome(pieces.iterator(), place, number);
    }
}
