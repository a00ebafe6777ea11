package kxo.user.viewer;

import java.io.EOFException;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import kxo.base.Failure;
import kxo.base.Lists;
import kxo.base.Threads;
import kxo.play.PeriodicTask;
import kxo.protocol.Client;
import kxo.protocol.Command;
import kxo.protocol.Event;
import kxo.protocol.EventReader;
import kxo.protocol.SocketFolder;
import kxo.user.console.Stdio;
import kxo.user.console.Stdout;
import kxo.user.console.WallClock;
import kxo.user.viewer.terminal.EventLoop;
import kxo.user.viewer.terminal.PageStack;
import kxo.user.viewer.terminal.Screen;

/**
 * Runs the viewer. A background thread passes the daemon's events to the {@link ViewerModel} on the UI thread. If the
 * connection is lost, the viewer waits for a daemon to return. But if the viewer started the daemon, the viewer exits.
 */
public final class Viewer implements ViewerModel.Daemon {
    private static final String GONE = "The daemon has gone. Waiting for it to come back";
    private static final long RETRY_MILLIS = 250;

    private final EventLoop loop = new EventLoop();
    private final PageStack pages = new PageStack(loop);
    private final List<SocketFolder> folders;
    private final boolean ownsDaemon;
    private final ViewerModel model;
    private volatile Client client;
    private EventReader reader;
    private boolean ownDaemonGone;

    /** Connects to the daemon. If the connection is lost later, the viewer looks for a daemon in {@code folders}. */
    public Viewer(Client client, List<SocketFolder> folders, boolean ownsDaemon, ViewerKeys keys) throws IOException {
        this.client = client;
        this.folders = folders;
        this.ownsDaemon = ownsDaemon;
        reader = client.watch();
        // Wait for the first event, so that a refused connection is reported before the screen opens.
        Event first = reader.next().orElseThrow(() -> new Failure("the daemon closed the connection; is it stopping?"));
        if (!(first instanceof Event.Snapshot)) {
            throw new Failure("the program at " + client.folder().control()
                    + " does not speak a protocol that this kxo knows; check the kxo versions and --dir");
        }
        model = new ViewerModel(keys, this, pages);
        model.apply(first);
    }

    /**
     * Shows the games until they end or the user leaves. {@code greeting} is the first message on the status line.
     *
     * @throws EOFException if the daemon that this process started has stopped
     */
    public void run(boolean ascii, String greeting, Stdout out) throws IOException, InterruptedException {
        if (!Stdio.isInteractive()) {
            follow(event -> PipeViewer.print(event, out), cause -> System.err.println(cause + "."));
            return;
        }
        Screen screen = new Screen(ascii);
        pages.push(new ViewerPage(model, new WallClock()));
        pages.showNote(greeting);
        Threads.start("events", this::readEvents);
        new PeriodicTask(loop, model::onSecondElapsed).start(Duration.ofSeconds(1));
        loop.run(pages, screen);
        pages.exitLines().forEach(out::line);
        if (ownDaemonGone) {
            throw new EOFException();
        }
        model.end().ifPresent(end -> PipeViewer.print(end, out));
    }

    private void readEvents() {
        Consumer<String> disconnect = cause -> loop.execute(() -> model.disconnect(cause));
        try {
            follow(event -> loop.executeWithBackpressure(() -> model.apply(event)), disconnect);
        } catch (EOFException e) {
            loop.execute(() -> {
                ownDaemonGone = true;
                pages.closeAll();
            });
        } catch (IOException | InterruptedException e) {
            disconnect.accept(Failure.reason(e));
        }
    }

    /** Passes each event to {@code onEvent} until the games end. {@code onLost} is told why a connection was lost. */
    private void follow(Consumer<Event> onEvent, Consumer<String> onLost) throws IOException, InterruptedException {
        String reported = "";
        while (true) {
            String cause = GONE;
            Optional<Event> event = Optional.empty();
            try {
                event = reader.next();
            } catch (IOException e) {
                // Treat a connection reset like the normal end of the stream.
            } catch (Failure e) {
                cause = "Cannot watch: " + Failure.reason(e);
            }
            if (event.isEmpty()) {
                if (ownsDaemon) {
                    throw new EOFException();
                }
                if (!cause.equals(reported)) {
                    onLost.accept(cause);
                }
                reported = cause;
                reader.close();
                reconnect();
                continue;
            }
            reported = "";
            onEvent.accept(event.get());
            if (event.get() instanceof Event.End) {
                reader.close();
                return;
            }
        }
    }

    private void reconnect() throws InterruptedException {
        List<SocketFolder> candidates = Lists.concat(List.of(client.folder()), folders);
        while (true) {
            Thread.sleep(RETRY_MILLIS);
            try {
                Optional<SocketFolder> found = Client.find(candidates).map(Client::folder);
                if (found.isPresent()) {
                    Client next = client.in(found.get());
                    // Check that a daemon answers, because a socket forwarded by ssh accepts every connection.
                    next.ask(Command.State.QUERY);
                    reader = next.watch();
                    client = next;
                    return;
                }
            } catch (IOException | Failure e) {
                // The daemon may still be starting, or may have too many clients. Try again.
            }
        }
    }

    @Override
    public String ask(Command command) throws IOException {
        return client.ask(command);
    }

    @Override
    public boolean isReadOnly() {
        return client.isReadOnly();
    }

    @Override
    public Client client() {
        return client;
    }
}
