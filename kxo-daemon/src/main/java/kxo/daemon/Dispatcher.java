package kxo.daemon;

import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import kxo.daemon.engine.Engine;
import kxo.daemon.engine.Setup;
import kxo.daemon.engine.Statistics;
import kxo.daemon.engine.Table;
import kxo.daemon.feed.Feed;
import kxo.daemon.feed.Feeds;
import kxo.daemon.feed.Subscriber;
import kxo.daemon.feed.Subscription;
import kxo.daemon.net.Backend;
import kxo.play.Owner;
import kxo.protocol.Command;
import kxo.protocol.PackedRecord;
import kxo.protocol.Response;
import kxo.protocol.Status;

/**
 * Passes subscriptions and commands from the event loop to the owner thread, carries them out there, and passes the
 * responses back.
 *
 * @param extraCommands the commands that features answer
 */
record Dispatcher(
        Owner owner, Feeds feeds, Engine engine, SetupService setups, Map<Command, Query> extraCommands, Host host)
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
        return engine.canPack();
    }

    @Override
    public Subscription subscribe(Topic topic, Subscriber subscriber) {
        Subscription subscription =
                feed(topic).prepare(subscriber, behind -> owner.execute(() -> welcome(topic, behind)));
        owner.execute(() -> {
            feed(topic).add(subscription);
            welcome(topic, subscription);
            subscribersChanged("open", topic);
        });
        return subscription;
    }

    private void welcome(Topic topic, Subscription subscription) {
        switch (topic) {
            case FRAMES -> feeds.frames().welcome(subscription, () -> Stream.of(engine.firstBoard()));
            case PACKED -> {
                feeds.packed().welcome(subscription, engine.packedBoards()::stream);
                // A setup may have come since the client asked.
                engine.endPackedUnlessItFits();
            }
            case EVENTS -> feeds.events().welcome(subscription, engine::snapshot);
            case TRACE ->
                feeds.traces().welcome(subscription, () -> engine.trace().welcome(subscription));
        }
    }

    @Override
    public void unsubscribe(Topic topic, Subscription subscription) {
        owner.execute(() -> {
            feed(topic).remove(subscription);
            subscribersChanged("release", topic);
        });
    }

    private void subscribersChanged(String stage, Topic topic) {
        if (topic == Topic.TRACE) {
            engine.trace().tracersChanged();
        } else {
            engine.trace().add(stage, topic == Topic.EVENTS ? "a watcher" : "a reader");
            engine.readersChanged();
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
        if (engine.trace().isOn()) {
            engine.trace().add("command", command.line());
        }
        Consumer<Response> back = response -> feeds.execute(() -> respond.accept(response));
        Query extra = extraCommands.get(command);
        owner.execute(() -> {
            if (command instanceof Command.Setup setup) {
                // By way of the owner thread again, so that the new games have begun by the time of the answer.
                setups.run(setup, response -> owner.execute(() -> back.accept(response)));
            } else if (extra != null) {
                extra.answer(back);
            } else {
                back.accept(carryOut(command));
            }
        });
    }

    private Response carryOut(Command command) {
        if (command instanceof Command.State state) {
            engine.setFlags(state.applyTo(engine.flags()));
            return new Response.State(engine.flags());
        }
        if (command instanceof Command.Delay delay) {
            engine.setDelay(delay.millis());
            return new Response.Delay(engine.delay());
        }
        if (command instanceof Command.History history) {
            return Response.History.of(engine.history(history.count()));
        }
        return switch ((Command.Simple) command) {
            case STEP -> new Response.Stepped(engine.step());
            case STATUS -> status();
            default -> new Response.Help(Command.HELP);
        };
    }

    private Status status() {
        Statistics statistics = engine.statistics();
        Setup setup = engine.setup();
        return new Status(
                engine.flags(),
                engine.readers(),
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
                engine.tables().size(),
                engine.delay(),
                setup.settings().seed(),
                setup.settings().rules(),
                statistics.agents(),
                engine.tables().stream()
                        .limit(Math.min(PackedRecord.BOARDS, setup.boards()))
                        .map(Table::load)
                        .toList(),
                engine.canPack(),
                host.maxReaders(),
                host.transport(),
                host.pid(),
                host.version(),
                host.recorder().map(Recorder::status),
                statistics.calledOff(),
                host.guests().getAsInt());
    }
}
