package kxo.daemon;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import kxo.base.Lists;
import kxo.base.Version;
import kxo.daemon.feed.Feeds;
import kxo.daemon.feed.Fifo;
import kxo.daemon.feed.Subscriber;
import kxo.daemon.feed.Subscription;
import kxo.daemon.feed.Topic;
import kxo.daemon.feed.Trace;
import kxo.daemon.net.Backend;
import kxo.daemon.scheduler.BoardSession;
import kxo.daemon.scheduler.GameScheduler;
import kxo.daemon.scheduler.Publisher;
import kxo.daemon.scheduler.Setup;
import kxo.daemon.scheduler.Statistics;
import kxo.play.ScheduledExecutor;
import kxo.protocol.BoardLoad;
import kxo.protocol.Command;
import kxo.protocol.PackedRecord;
import kxo.protocol.Response;
import kxo.protocol.Status;

/**
 * Connects the sockets to the games. The event loop calls this class with a subscription or a command, which then runs
 * on the tick thread. The response goes back to the event loop.
 *
 * @param standings a function that computes the standings on any thread, and passes them to a callback
 */
record Dispatcher(
        ScheduledExecutor executor,
        Feeds feeds,
        GameScheduler scheduler,
        SetupService setups,
        Consumer<Consumer<Response>> standings,
        ProcessInfo process)
        implements Backend {
    /** The parts of the status that the scheduler doesn't know. */
    record ProcessInfo(int maxReaders, String transport, long pid, Optional<Recorder> recorder, IntSupplier guests) {}

    @Override
    public boolean canPack() {
        return scheduler.publisher().canPack();
    }

    @Override
    public Subscription subscribe(Topic topic, Subscriber subscriber) {
        Subscription subscription =
                feeds.newSubscription(topic, subscriber, lapped -> executor.execute(() -> sendSnapshot(topic, lapped)));
        executor.execute(() -> {
            feeds.of(topic).add(subscription);
            sendSnapshot(topic, subscription);
            subscribersChanged("open", topic);
        });
        return subscription;
    }

    private void sendSnapshot(Topic topic, Subscription subscription) {
        Publisher publisher = scheduler.publisher();
        Trace trace = scheduler.trace();
        switch (topic) {
            case FRAMES -> feeds.frames().sendSnapshot(subscription, () -> Stream.of(publisher.firstPosition()));
            case PACKED -> {
                feeds.packed().sendSnapshot(subscription, () -> publisher.packedRecords().stream());
                // A setup command may have just chosen rules or agents that the 16-byte packed records can't encode.
                publisher.endPackedStreamIfUnpackable();
            }
            case EVENTS -> feeds.events().sendSnapshot(subscription, () -> publisher.snapshot().stream());
            case TRACE -> feeds.traces().sendSnapshot(subscription, () -> trace.lossReport(subscription));
        }
    }

    @Override
    public void unsubscribe(Topic topic, Subscription subscription) {
        executor.execute(() -> {
            feeds.of(topic).remove(subscription);
            subscribersChanged("release", topic);
        });
    }

    private void subscribersChanged(String stage, Topic topic) {
        if (topic == Topic.TRACE) {
            scheduler.trace().subscribersChanged();
        } else {
            scheduler.trace().add(stage, topic == Topic.EVENTS ? "a watcher" : "a reader");
            scheduler.readersChanged();
        }
    }

    @Override
    public void run(Command command, Consumer<Response> respond) {
        if (scheduler.trace().isOn()) {
            scheduler.trace().add("command", command.line());
        }
        Consumer<Response> reply = response -> feeds.execute(() -> respond.accept(response));
        executor.execute(() -> {
            if (command instanceof Command.Setup setup) {
                // Queue the reply on the tick thread, so that the new games start before the client gets the reply.
                setups.run(setup, response -> executor.execute(() -> reply.accept(response)));
            } else if (command == Command.Simple.STANDINGS) {
                standings.accept(reply);
            } else {
                reply.accept(execute(command));
            }
        });
    }

    private Response execute(Command command) {
        if (command instanceof Command.State state) {
            scheduler.setFlags(state.applyTo(scheduler.flags()));
            return new Response.State(scheduler.flags());
        }
        if (command instanceof Command.Delay delay) {
            scheduler.setDelay(delay.millis());
            return new Response.Delay(scheduler.delay());
        }
        if (command instanceof Command.History history) {
            return Response.History.of(scheduler.boards().history(history.count()));
        }
        return switch ((Command.Simple) command) {
            case STEP -> new Response.Stepped(scheduler.step());
            case STATUS -> status();
            default -> new Response.Help(Command.HELP);
        };
    }

    private Status status() {
        Statistics statistics = scheduler.boards().statistics();
        Setup setup = scheduler.boards().setup();
        List<BoardLoad> loads = Lists.mapped(scheduler.boards().all(), BoardSession::load);
        Fifo frames = feeds.frames().fifo();
        Fifo packed = feeds.packed().fifo();
        Fifo events = feeds.events().fifo();
        return new Status(
                scheduler.flags(),
                scheduler.readers(),
                feeds.events().subscribers(),
                frames.dropped() + packed.dropped() + events.dropped(),
                new Status.Sent(frames.sent(), packed.sent(), events.sent()),
                statistics.moves(),
                statistics.finished(),
                statistics.forfeits(),
                loads.size(),
                scheduler.delay(),
                setup.settings().seed(),
                setup.settings().rules(),
                statistics.agents(),
                List.copyOf(loads.subList(0, Math.min(PackedRecord.BOARDS, setup.boards()))),
                scheduler.publisher().canPack(),
                process.maxReaders(),
                process.transport(),
                process.pid(),
                Version.current(),
                process.recorder().map(Recorder::status),
                statistics.calledOff(),
                process.guests().getAsInt());
    }
}
