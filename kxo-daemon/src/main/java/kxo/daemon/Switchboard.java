package kxo.daemon;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import kxo.daemon.engine.Audience;
import kxo.daemon.engine.Engine;
import kxo.daemon.engine.Owner;
import kxo.daemon.net.Backend;
import kxo.daemon.net.Broadcast;
import kxo.daemon.net.Reader;
import kxo.game.Position;
import kxo.json.JsonObject;
import kxo.protocol.Command;
import kxo.protocol.Event;
import kxo.protocol.EventJson;

/** Joins the sockets to the engine. All that comes from the sockets is moved to the owner thread, which counts the readers. */
final class Switchboard implements Backend, Audience {
    private final Owner owner;
    private final Broadcast broadcast;
    private final Supplier<JsonObject> extraStatus;
    private final Engine engine;
    private final Set<Reader> readers = new HashSet<>();
    private int watchers;

    Switchboard(Owner owner, Broadcast broadcast, Supplier<JsonObject> extraStatus, Function<Audience, Engine> engine) {
        this.owner = owner;
        this.broadcast = broadcast;
        this.extraStatus = extraStatus;
        this.engine = engine.apply(this);
    }

    Engine engine() {
        return engine;
    }

    @Override
    public void join(Reader reader) {
        owner.execute(() -> {
            readers.add(reader);
            watchers += reader.isWatcher() ? 1 : 0;
            welcome(reader);
            if (readers.size() == 1) {
                engine.start();
            }
        });
    }

    @Override
    public void catchUp(Reader reader) {
        owner.execute(() -> {
            if (readers.contains(reader)) {
                welcome(reader);
            }
        });
    }

    private void welcome(Reader reader) {
        if (reader.isWatcher()) {
            broadcast.welcome(reader, engine.snapshot());
        } else {
            broadcast.welcome(reader, engine.firstBoard());
        }
    }

    @Override
    public void leave(Reader reader) {
        owner.execute(() -> {
            if (readers.remove(reader)) {
                watchers -= reader.isWatcher() ? 1 : 0;
                if (readers.isEmpty()) {
                    engine.stop();
                }
            }
        });
    }

    @Override
    public void run(Command command, Consumer<String> reply) {
        owner.execute(() -> {
            String line = answer(command);
            broadcast.post(() -> reply.accept(line));
        });
    }

    private String answer(Command command) {
        if (command instanceof Command.State state) {
            engine.setFlags(state.applyTo(engine.flags()));
            return engine.flags().toString();
        }
        JsonObject reply;
        if (command instanceof Command.Delay delay) {
            engine.setDelay(delay.millis());
            reply = new JsonObject().with("delay", delay.millis());
        } else if (command instanceof Command.History history) {
            reply = EventJson.ofHistory(engine.history(history.count()));
        } else if (command == Command.Simple.STEP) {
            reply = new JsonObject().with("stepped", engine.step());
        } else if (command == Command.Simple.STATUS) {
            reply = status();
        } else {
            reply = new JsonObject().with("commands", Command.HELP);
        }
        return reply.toString();
    }

    private JsonObject status() {
        return new JsonObject()
                .with("state", engine.flags())
                .with("readers", readers.size())
                .with("watchers", watchers)
                .with("dropped", broadcast.dropped())
                .withAll(engine.status())
                .withAll(extraStatus.get());
    }

    @Override
    public void frame(Position position) {
        if (readers.size() > watchers) {
            broadcast.publish(position);
        }
    }

    @Override
    public boolean wantsEvents() {
        return watchers > 0;
    }

    @Override
    public void events(List<Event> events) {
        if (wantsEvents()) {
            broadcast.publish(events);
        }
    }

    @Override
    public void end(Event.End histories) {
        readers.clear();
        watchers = 0;
        broadcast.end(histories);
    }
}
