package kxo.user.watch;

import java.io.EOFException;
import java.io.IOException;
import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import kxo.base.Failure;
import kxo.base.Threads;
import kxo.play.PeriodicTask;
import kxo.protocol.Client;
import kxo.protocol.Command;
import kxo.protocol.Event;
import kxo.protocol.EventReader;
import kxo.protocol.SocketFolder;
import kxo.user.console.Stdout;
import kxo.user.console.Streams;
import kxo.user.control.SlowDaemonNotice;
import kxo.user.screen.Canvas;
import kxo.user.screen.EventLoop;
import kxo.user.screen.Key;
import kxo.user.screen.Mode;
import kxo.user.screen.Screen;

/**
 * The viewer's connection to the daemon. One thread reads the daemon's events and hands them to the {@link WatchModel},
 * and another sends the model's commands. If the daemon goes away, the viewer says so and waits for the next daemon,
 * unless this process started the one that has gone.
 */
public final class Viewer implements Mode, WatchModel.Daemon {
    private static final String GONE = "The daemon has gone. Waiting for it to come back";
    private static final long RETRY_MILLIS = 250;

    private final EventLoop loop;
    private final Executor commands = Threads.background("commands");

    /** A thread apart from the commands, so that a slow reply delays no key. */
    private final ScheduledExecutorService polls = Executors.newSingleThreadScheduledExecutor(Threads.named("polls"));

    private final List<SocketFolder> folders;
    private final boolean ownsDaemon;
    private final WatchModel model;
    private volatile Client client;
    private EventReader reader;
    private boolean ownDaemonGone;
    private OptionalLong wakeUp = OptionalLong.empty();

    /**
     * Connects and waits for the first event, so that a refusal is thrown before the screen opens.
     *
     * @param folders where to look for another daemon if this one goes away
     * @param ownsDaemon whether this process started the daemon
     */
    public Viewer(Client client, List<SocketFolder> folders, boolean ownsDaemon, WatchKeys keys, EventLoop loop)
            throws IOException {
        this.loop = loop;
        this.client = client;
        this.folders = folders;
        this.ownsDaemon = ownsDaemon;
        reader = SlowDaemonNotice.await(client.folder(), client::watch);
        Event first = SlowDaemonNotice.await(client.folder(), reader::next)
                .orElseThrow(() -> new Failure("the daemon closed the connection; is it stopping?"));
        if (!(first instanceof Event.Snapshot)) {
            throw new Failure(
                    "what answers at " + client.folder().control() + " does not speak a protocol that this kxo knows");
        }
        model = new WatchModel(role(), keys, this, this::millis);
        model.apply(first);
    }

    /** This is asked anew before each key and frame: a daemon that is starting has play.sock before it has control.sock. */
    private WatchModel.Role role() {
        return ownsDaemon
                ? WatchModel.Role.OWNER
                : client.isReadOnly() ? WatchModel.Role.READ_ONLY : WatchModel.Role.CONTROLLER;
    }

    /**
     * Watches until the games end or the person leaves: full screen on a terminal, and as plain text on a pipe.
     *
     * @param greeting a line to show at first, or empty
     * @throws EOFException if the daemon that this process started has gone
     */
    public void run(boolean ascii, String greeting, Stdout out) throws IOException, InterruptedException {
        if (!Streams.isInteractive()) {
            follow(event -> PipeWatch.print(event, out), cause -> System.err.println(cause + "."));
            return;
        }
        Screen screen = new Screen(ascii);
        model.showNote(greeting);
        Threads.start("events", this::feedModel);
        new PeriodicTask(loop, model::secondPassed).start(Duration.ofSeconds(1));
        loop.run(this, screen);
        model.close().forEach(out::line);
        if (ownDaemonGone) {
            throw new EOFException();
        }
        model.end().ifPresent(end -> PipeWatch.print(end, out));
    }

    private void feedModel() {
        Consumer<String> disconnect = cause -> loop.execute(() -> model.disconnect(cause));
        try {
            follow(event -> loop.execute(() -> model.apply(event)), disconnect);
        } catch (EOFException e) {
            loop.execute(() -> ownDaemonGone = true);
        } catch (IOException | InterruptedException e) {
            disconnect.accept(Failure.reason(e));
        }
    }

    /** Passes events on until the games end. {@code onLost} hears why the connection was lost, once for each cause. */
    private void follow(Consumer<Event> onEvent, Consumer<String> onLost) throws IOException, InterruptedException {
        String reported = "";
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
        List<SocketFolder> lostOneFirst =
                Stream.concat(Stream.of(client.folder()), folders.stream()).toList();
        while (true) {
            Thread.sleep(RETRY_MILLIS);
            try {
                Optional<SocketFolder> found = Client.find(lostOneFirst).map(Client::folder);
                if (found.isPresent()) {
                    // Over ssh, the sockets listen even while no daemon does. A hang-up says that control.sock is
                    // forbidden only once a daemon has answered, so a client is kept only from then on.
                    client.in(found.get()).ask(Command.State.QUERY);
                    Client next = client.in(found.get());
                    reader = next.watch();
                    client = next;
                    return;
                }
            } catch (IOException | Failure e) {
                // The daemon may be starting, or full.
            }
        }
    }

    @Override
    public void send(Command command, Consumer<String> onReply) {
        commands.execute(() -> ask(command, onReply));
    }

    @Override
    public Runnable poll(Command command, Duration period, Consumer<String> onReply) {
        Future<?> polling =
                polls.scheduleWithFixedDelay(() -> ask(command, onReply), 0, period.toNanos(), TimeUnit.NANOSECONDS);
        return () -> polling.cancel(false);
    }

    @Override
    public Client client() {
        return client;
    }

    private void ask(Command command, Consumer<String> onReply) {
        try {
            String reply = client.ask(command);
            loop.execute(() -> onReply.accept(reply));
        } catch (IOException | Failure e) {
            loop.execute(() -> model.commandFailed(Failure.reason(e)));
        }
    }

    @Override
    public void press(Key key) {
        model.setRole(role());
        model.press(key);
    }

    @Override
    public void draw(Canvas canvas) {
        model.setRole(role());
        model.prepareFrame(canvas.width(), canvas.height(), LocalTime.now(ZoneId.systemDefault()));
        WatchScreen.draw(canvas, model);
        OptionalLong due = model.nextChange();
        if (due.isPresent() && !due.equals(wakeUp)) {
            // Any message makes the loop draw again.
            loop.schedule(() -> {}, TimeUnit.MILLISECONDS.toNanos(due.getAsLong() - millis()));
        }
        wakeUp = due;
    }

    private long millis() {
        return TimeUnit.NANOSECONDS.toMillis(loop.nanoTime());
    }

    @Override
    public boolean isDone() {
        return model.isLeaving() || ownDaemonGone;
    }
}
