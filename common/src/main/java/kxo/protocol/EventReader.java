package kxo.protocol;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import kxo.base.Failure;
import kxo.base.LineReader;
import kxo.game.Rules;
import kxo.json.Json;

/** Reads the events that follow {@code watch}. Closing the reader from another thread interrupts a read. */
public final class EventReader implements Closeable {
    /** The longest line is an {@code end} event with 2,000 long games on 26x26, which takes about 20 MB. */
    static final int MAX_LINE_LENGTH = 32 << 20;

    private final LineReader lines;
    private Rules rules = Rules.KXO;

    public EventReader(InputStream in) {
        lines = LineReader.ofUtf8(in, MAX_LINE_LENGTH);
    }

    /**
     * Returns the next event, or nothing at the end of the stream. A malformed line becomes an {@link Event.Other} of
     * the kind "unreadable". A client can ignore that event, because the next board event has the whole game.
     *
     * @throws Failure if the daemon refused this watcher
     */
    public Optional<Event> next() throws IOException {
        LineReader.Line line = lines.read();
        if (line == null || !line.ended()) {
            return Optional.empty();
        }
        try {
            Event event = EventJson.read(Json.parse(line.text()), rules);
            if (event instanceof Event.Snapshot snapshot) {
                rules = snapshot.rules();
            }
            return Optional.of(event);
        } catch (IllegalArgumentException e) {
            return Optional.of(new Event.Other("unreadable"));
        }
    }

    @Override
    public void close() throws IOException {
        lines.close();
    }
}
