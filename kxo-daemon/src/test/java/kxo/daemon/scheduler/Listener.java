package kxo.daemon.scheduler;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import kxo.daemon.feed.Subscriber;
import kxo.protocol.Event;
import kxo.protocol.EventReader;

/** A subscriber that is no socket: it keeps all that it is sent. */
public final class Listener implements Subscriber {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private boolean closed;

    @Override
    public boolean accept(byte[] more) {
        bytes.writeBytes(more);
        return true;
    }

    @Override
    public void close() {
        closed = true;
    }

    public boolean isClosed() {
        return closed;
    }

    /** The 4x4 frames so far, each as its rows, such as "O.../..../..../....". */
    public List<String> frames() {
        return Pattern.compile("\n\n((?:.{7}\n-{7}\n){4})")
                .matcher(bytes.toString(UTF_8))
                .results()
                .map(frame -> frame.group(1)
                        .replace(' ', '.')
                        .replace("|", "")
                        .replace("\n-------\n", "/")
                        .substring(0, 19))
                .toList();
    }

    /** The bytes since the last call. */
    public byte[] takeBytes() {
        byte[] taken = bytes.toByteArray();
        bytes.reset();
        return taken;
    }

    /** The lines since the last call. */
    public List<String> takeLines() {
        List<String> lines = bytes.toString(UTF_8).lines().toList();
        bytes.reset();
        return lines;
    }

    /** The events since the last call. */
    public List<Event> takeEvents() {
        EventReader reader = new EventReader(new ByteArrayInputStream(bytes.toByteArray()));
        bytes.reset();
        List<Event> events = new ArrayList<>();
        try {
            for (Optional<Event> event = reader.next(); event.isPresent(); event = reader.next()) {
                events.add(event.get());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return events;
    }
}
