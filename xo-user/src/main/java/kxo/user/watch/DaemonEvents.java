package kxo.user.watch;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import kxo.base.Failure;
import kxo.protocol.Client;
import kxo.protocol.Event;
import kxo.protocol.EventReader;
import kxo.protocol.SocketFolder;
import kxo.user.control.SlowDaemonNotice;

/** The daemon's events, for as long as it takes: if the daemon goes, this says so and rejoins the next one. */
final class DaemonEvents {
    private static final String GONE = "The daemon has gone. Waiting for it to come back";

    private static final long RETRY_MILLIS = 250;

    private final List<SocketFolder> folders;
    private final Event snapshot;
    private volatile Client client;
    private EventReader reader;

    /** Connects and waits for the first event, so that a refusal is thrown before any screen is opened. */
    DaemonEvents(Client client, List<SocketFolder> folders) throws IOException {
        this.client = client;
        this.folders = folders;
        reader = SlowDaemonNotice.await(client.folder(), client::watch);
        snapshot = SlowDaemonNotice.await(client.folder(), reader::next)
                .orElseThrow(() -> new Failure("the daemon closed the connection; is it stopping?"));
        if (!(snapshot instanceof Event.Snapshot)) {
            throw new Failure(
                    "what answers at " + client.folder().control() + " does not speak a protocol that this kxo knows");
        }
    }

    Client client() {
        return client;
    }

    Event snapshot() {
        return snapshot;
    }

    /** Passes events on until the games are ended. {@code lost} is told, once for each cause, why there are none. */
    void follow(Consumer<Event> events, Consumer<String> lost) throws IOException, InterruptedException {
        String said = "";
        while (true) {
            String cause = GONE;
            Optional<Event> event = Optional.empty();
            try {
                event = reader.next();
            } catch (IOException e) {
                // A reset ends the stream just as an orderly hang-up does.
            } catch (Failure e) {
                cause = "Cannot watch: " + Failure.reason(e);
            }
            if (event.isEmpty()) {
                if (!cause.equals(said)) {
                    lost.accept(cause);
                }
                said = cause;
                reader.close();
                rejoin();
                continue;
            }
            said = "";
            events.accept(event.get());
            if (event.get() instanceof Event.End) {
                reader.close();
                return;
            }
        }
    }

    private void rejoin() throws InterruptedException {
        while (true) {
            Thread.sleep(RETRY_MILLIS);
            try {
                // The daemon that was lost is looked for first.
                Optional<Client> found = Client.find(Stream.concat(Stream.of(client.folder()), folders.stream())
                                .toList())
                        .map(next -> client.isReadOnly() ? next.readOnly() : next);
                if (found.isPresent()) {
                    reader = found.get().watch();
                    client = found.get();
                    return;
                }
            } catch (IOException | Failure e) {
                // It may be starting, or full.
            }
        }
    }
}
