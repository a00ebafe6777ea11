package kxo.protocol;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import kxo.base.Failure;
import kxo.base.LineReader;
import kxo.game.Rules;
import kxo.json.Json;

/** Reads the events that follow {@code watch}. Closing it from another thread ends a read that is waiting. */
public final class EventReader implements Closeable {
    /** A thousand long games on 26x26, and as many again in progress, make an {@code end} event of about 20 MB. */
    static final int MAX_LINE_LENGTH = 32 << 20;

    private final LineReader lines;
    private Rules rules = Rules.KXO;

    public EventReader(InputStream in) {
        lines = LineReader.ofUtf8(in, MAX_LINE_LENGTH);
    }

    /**
     * The next event, or nothing when the stream has ended. A line that can't be read comes as an
     * {@link Event.Other} of the kind "unreadable"; the next board makes up for it.
     *
     * @throws Failure if the daemon turned this watcher away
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
