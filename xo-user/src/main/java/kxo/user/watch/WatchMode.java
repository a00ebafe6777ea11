package kxo.user.watch;

import java.io.IOException;
import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import kxo.base.Failure;
import kxo.base.Text;
import kxo.base.Threads;
import kxo.game.Position;
import kxo.json.Json;
import kxo.play.PeriodicTask;
import kxo.protocol.Client;
import kxo.protocol.Command;
import kxo.protocol.Event;
import kxo.protocol.Response;
import kxo.protocol.SocketFolder;
import kxo.protocol.Status;
import kxo.record.HistoryText;
import kxo.user.console.Stdout;
import kxo.user.console.Streams;
import kxo.user.screen.Canvas;
import kxo.user.screen.Key;
import kxo.user.screen.Mode;
import kxo.user.screen.PlainBoard;
import kxo.user.screen.Screen;
import kxo.user.screen.ScreenLoop;

/** The viewer. On a terminal it is a screen, and on a pipe it prints each board as plain text. */
public final class WatchMode implements Mode {
    private static final Duration STANDINGS_PERIOD = Duration.ofSeconds(2);

    private final WatchModel model;
    private final DaemonEvents events;
    private final Executor loop;
    private final Executor sender = Threads.background("commands");

    /** Apart from the other commands, since standings can take a while. */
    private final Executor standingsSender = Threads.background("standings");

    private boolean awaitsStandings;
    private int width;
    private int height;

    private WatchMode(WatchModel model, DaemonEvents events, Executor loop) {
        this.model = model;
        this.events = events;
        this.loop = loop;
    }

    /**
     * Watches until the games end or the person leaves.
     *
     * @param folders where to look if this daemon goes away
     * @param ours whether this process started the daemon
     * @param greeting a line to show until the first key, or empty
     */
    public static void run(
            Client client, List<SocketFolder> folders, boolean ours, boolean ascii, String greeting, Stdout out)
            throws IOException, InterruptedException {
        DaemonEvents events = new DaemonEvents(client, folders);
        if (Streams.isInteractive()) {
            WatchModel.Role role = ours
                    ? WatchModel.Role.STARTER
                    : client.isReadOnly() ? WatchModel.Role.READ_ONLY : WatchModel.Role.CONTROLLER;
            onScreen(events, new WatchModel(role), new Screen(ascii, true), greeting)
                    .ifPresent(histories -> printHistories(histories, out));
        } else {
            events.follow(event -> print(event, out), cause -> System.err.println(cause + "."));
        }
    }

    /** Returns the histories, if the games were ended. */
    private static Optional<Event.End> onScreen(DaemonEvents events, WatchModel model, Screen screen, String greeting) {
        ScreenLoop loop = new ScreenLoop();
        WatchMode mode = new WatchMode(model, events, loop);
        model.apply(events.snapshot());
        model.say(greeting);
        Threads.start("events", () -> {
            try {
                events.follow(
                        event -> loop.execute(() -> model.apply(event)),
                        cause -> loop.execute(() -> model.disconnect(cause)));
            } catch (IOException | InterruptedException e) {
                loop.execute(() -> model.disconnect(Failure.reason(e)));
            }
        });
        new PeriodicTask(loop, model::secondPassed).start(Duration.ofSeconds(1));
        new PeriodicTask(loop, mode::refreshStandings).start(STANDINGS_PERIOD);
        loop.run(mode, screen);
        return model.end();
    }

    private void send(Command command) {
        if (command == Command.Simple.STANDINGS) {
            refreshStandings();
        } else {
            sender.execute(() -> ask(command, reply -> {
                if (command == Command.Simple.STATUS) {
                    model.readersCounted(Json.read(reply, Status.class).readers())
                            .ifPresent(this::send);
                }
            }));
        }
    }

    private void refreshStandings() {
        if (model.showsStandings() && !awaitsStandings) {
            awaitsStandings = true;
            standingsSender.execute(() -> {
                ask(
                        Command.Simple.STANDINGS,
                        reply -> model.setStandings(
                                Json.read(reply, Response.AllStandings.class).tables()));
                loop.execute(() -> awaitsStandings = false);
            });
        }
    }

    /** Waits for the daemon, and hands its reply to the loop. */
    private void ask(Command command, Consumer<String> onReply) {
        try {
            String reply = events.client().ask(command);
            loop.execute(() -> onReply.accept(reply));
        } catch (IOException | Failure e) {
            loop.execute(() -> model.say(Failure.reason(e)));
        }
    }

    private static void print(Event event, Stdout out) {
        if (event instanceof Event.Board board) {
            Position position = board.position();
            out.line("board " + board.game() + ", game " + board.round() + ": " + position.rules() + "; O "
                    + Text.plain(board.players().o())
                    + ", X " + Text.plain(board.players().x())
                    + (position.outcome().isOver() ? "" : "; " + position.turn() + " to move")
                    + "\n" + PlainBoard.of(position) + "\n");
        } else if (event instanceof Event.Result result) {
            out.line("board " + result.game() + ", game " + result.round() + ": "
                    + result.record().summary() + "\n");
        } else if (event instanceof Event.CalledOff off) {
            out.line("board " + off.game() + ", game " + off.round() + ": called off: " + Text.plain(off.reason())
                    + "\n");
        } else if (event instanceof Event.End histories) {
            printHistories(histories, out);
        }
    }

    /** Prints the finished games and those that have begun, in a form that {@code replay} reads. */
    public static void printHistories(Event.End histories, Stdout out) {
        histories.finished().forEach(game -> out.line(HistoryText.of(game.record())));
        histories.playing().stream()
                .filter(game -> !game.record().moves().isEmpty())
                .forEach(game -> out.line(HistoryText.of(game.record())));
    }

    @Override
    public void press(Key key) {
        model.press(key, width, height).ifPresent(this::send);
    }

    @Override
    public void draw(Canvas canvas) {
        width = canvas.width();
        height = canvas.height();
        WatchScreen.draw(canvas, model, LocalTime.now(ZoneId.systemDefault()));
    }

    @Override
    public boolean isDone() {
        return model.isLeaving();
    }
}
