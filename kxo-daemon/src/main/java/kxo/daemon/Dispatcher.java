package kxo.daemon;

import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import kxo.daemon.feed.Feed;
import kxo.daemon.feed.Feeds;
import kxo.daemon.feed.Subscriber;
import kxo.daemon.feed.Subscription;
import kxo.daemon.net.Backend;
import kxo.daemon.scheduler.BoardSession;
import kxo.daemon.scheduler.GameScheduler;
import kxo.daemon.scheduler.Setup;
import kxo.daemon.scheduler.Statistics;
import kxo.play.ScheduledExecutor;
import kxo.protocol.Command;
import kxo.protocol.PackedRecord;
import kxo.protocol.Response;
import kxo.protocol.Status;

/**
 * Passes subscriptions and commands from the event loop to the tick thread, carries them out there, and passes the
 * responses back.
 *
 * @param extraCommands the commands that features answer
 */
record Dispatcher(
        ScheduledExecutor executor,
        Feeds feeds,
        GameScheduler scheduler,
        SetupService setups,
        Map<Command, Query> extraCommands,
        Host host)
        implements Backend {
    /** Answers one command, now or later and from any thread. */
    @FunctionalInterface
    interface Query {
        void answer(Consumer<Response> respond);
    }

    /** The parts of the status that the engine doesn't know. */
    record Host(
            int maxReaders,
            String transport,
            long pid,
            String version,
            Optional<Recorder> recorder,
            IntSupplier guests) {}

    @Override
    public boolean canPack() {
        return scheduler.canPack();
    }

    @Override
    public Subscription subscribe(Topic topic, Subscriber subscriber) {
        Subscription subscription =
                feed(topic).prepare(subscriber, behind -> executor.execute(() -> welcome(topic, behind)));
        executor.execute(() -> {
            feed(topic).add(subscription);
            welcome(topic, subscription);
            subscribersChanged("open", topic);
        });
        return subscription;
    }

    private void welcome(Topic topic, Subscription subscription) {
        switch (topic) {
            case FRAMES -> feeds.frames().welcome(subscription, () -> Stream.of(scheduler.firstBoard()));
            case PACKED -> {
                feeds.packed().welcome(subscription, scheduler.packedBoards()::stream);
                // A setup may have come since the client asked.
                scheduler.endPackedUnlessItFits();
            }
            case EVENTS -> feeds.events().welcome(subscription, scheduler::snapshot);
            case TRACE ->
                feeds.traces().welcome(subscription, () -> scheduler.trace().welcome(subscription));
        }
    }

    @Override
    public void unsubscribe(Topic topic, Subscription subscription) {
        executor.execute(() -> {
            feed(topic).remove(subscription);
            subscribersChanged("release", topic);
        });
    }

    private void subscribersChanged(String stage, Topic topic) {
        if (topic == Topic.TRACE) {
            scheduler.trace().tracersChanged();
        } else {
            scheduler.trace().add(stage, topic == Topic.EVENTS ? "a watcher" : "a reader");
            scheduler.readersChanged();
        }
    }

    private Feed<?> feed(Topic topic) {
        return switch (topic) {
            case FRAMES -> feeds.frames();
            case PACKED -> feeds.packed();
            case EVENTS -> feeds.events();
            case TRACE -> feeds.traces();
        };
    }

    @Override
    public void run(Command command, Consumer<Response> respond) {
        if (scheduler.trace().isOn()) {
            scheduler.trace().add("command", command.line());
        }
        Consumer<Response> back = response -> feeds.execute(() -> respond.accept(response));
        Query extra = extraCommands.get(command);
        executor.execute(() -> {
            if (command instanceof Command.Setup setup) {
                // By way of the tick thread again, so that the new games have begun by the time of the answer.
                setups.run(setup, response -> executor.execute(() -> back.accept(response)));
            } else if (extra != null) {
                extra.answer(back);
            } else {
                back.accept(carryOut(command));
            }
        });
    }

    private Response carryOut(Command command) {
        if (command instanceof Command.State state) {
            scheduler.setFlags(state.applyTo(scheduler.flags()));
            return new Response.State(scheduler.flags());
        }
        if (command instanceof Command.Delay delay) {
            scheduler.setDelay(delay.millis());
            return new Response.Delay(scheduler.delay());
        }
        if (command instanceof Command.History history) {
            return Response.History.of(scheduler.history(history.count()));
        }
        return switch ((Command.Simple) command) {
            case STEP -> new Response.Stepped(scheduler.step());
            case STATUS -> status();
            default -> new Response.Help(Command.HELP);
        };
    }

    private Status status() {
        Statistics statistics = scheduler.statistics();
        Setup setup = scheduler.setup();
        return new Status(
                scheduler.flags(),
                scheduler.readers(),
                feeds.events().subscribers(),
                feeds.frames().dropped()
                        + feeds.packed().dropped()
                        + feeds.events().dropped(),
                new Status.Sent(
                        feeds.frames().sent(),
                        feeds.packed().sent(),
                        feeds.events().sent()),
                statistics.moves(),
                statistics.finished(),
                statistics.forfeits(),
                scheduler.tables().size(),
                scheduler.delay(),
                setup.settings().seed(),
                setup.settings().rules(),
                statistics.agents(),
                scheduler.tables().stream()
                        .limit(Math.min(PackedRecord.BOARDS, setup.boards()))
                        .map(BoardSession::load)
                        .toList(),
                scheduler.canPack(),
                host.maxReaders(),
                host.transport(),
                host.pid(),
                host.version(),
                host.recorder().map(Recorder::status),
                statistics.calledOff(),
                host.guests().getAsInt());
    }
}
