package kxo.daemon;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import kxo.base.Failure;
import kxo.base.Text;
import kxo.base.Version;
import kxo.daemon.engine.Audience;
import kxo.daemon.engine.Engine;
import kxo.daemon.engine.Metronome;
import kxo.daemon.engine.Owner;
import kxo.daemon.engine.OwnerThread;
import kxo.daemon.engine.Recorder;
import kxo.daemon.engine.WorkerPool;
import kxo.daemon.net.Admission;
import kxo.daemon.net.Notifier;
import kxo.daemon.net.Server;
import kxo.daemon.net.Transport;
import kxo.game.GameRecord;
import kxo.json.JsonObject;
import kxo.protocol.SocketFolder;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A running daemon: its parts, put together in one order and taken apart in the reverse. */
final class Daemon implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Daemon.class);
    private static final int STOP_SECONDS = 4;

    /** All that is decided before a daemon starts. {@code descriptors} is how many its connections may take. */
    record Config(
            Engine.Programme programme,
            SocketFolder folder,
            Optional<Path> record,
            int threads,
            int maxReaders,
            long descriptors) {}

    private final Deque<AutoCloseable> parts = new ArrayDeque<>();

    /** Starts serving, and logs how to read. If this throws, {@link #close} undoes what was done. */
    synchronized void start(Config config, Transport transport, Systemd systemd) {
        List<Integer> inherited = systemd.sockets();
        SocketFiles files = inherited.isEmpty() ? keep(SocketFiles.claim(config.folder())) : null;
        Optional<Recorder> recorder = config.record().map(path -> keep(new Recorder(path)));
        WorkerPool workers = keep(new WorkerPool(config.threads()));
        OwnerThread owner = keep(new OwnerThread());
        Admission admission = new Admission(config.maxReaders(), config.descriptors());
        Supplier<JsonObject> status = () -> status(transport, admission, recorder);
        Consumer<GameRecord> record = game -> recorder.ifPresent(file -> file.accept(game));
        Function<Audience, Engine> engine =
                audience -> new Engine(config.programme(), owner, workers, audience, record);
        AtomicReference<Switchboard> switchboard = new AtomicReference<>();
        Server server = keep(new Server(transport, admission, config.programme().games(), broadcast -> {
            Switchboard made = new Switchboard(owner, broadcast, status, engine);
            switchboard.set(made);
            return made;
        }));
        keep(() -> stopGames(owner, Objects.requireNonNull(switchboard.get()).engine()));

        // No client is answered until the sockets have their modes and the log has its first lines.
        CompletableFuture<Void> announced = new CompletableFuture<>();
        owner.execute(announced::join);
        try {
            Path stream = files == null ? adopt(server, inherited) : files.listen(server);
            announce(stream, config.programme(), transport, admission);
        } finally {
            announced.complete(null);
        }
        systemd.notifySocket().ifPresent(socket -> notifyReady(server, socket, owner, systemd));
    }

    private <T extends AutoCloseable> T keep(T part) {
        parts.push(part);
        return part;
    }

    private static JsonObject status(Transport transport, Admission admission, Optional<Recorder> recorder) {
        JsonObject status = new JsonObject()
                .with("max_readers", admission.maxReaders())
                .with("transport", transport.name())
                .with("pid", ProcessHandle.current().pid())
                .with("version", Version.current());
        recorder.ifPresent(file -> status.with("record", file.status()));
        return status;
    }

    private static Path adopt(Server server, List<Integer> descriptors) {
        Path last = Path.of("");
        for (int descriptor : descriptors) {
            try {
                last = server.adopt(descriptor);
            } catch (IOException | RuntimeException e) {
                throw new Failure("cannot use descriptor " + descriptor + " from systemd: " + Failure.reason(e), e);
            }
        }
        return SocketFolder.named(last.resolveSibling("")).stream();
    }

    private static void announce(Path stream, Engine.Programme programme, Transport transport, Admission admission) {
        // Without the logger's prefix, so that the whole line can be pasted.
        String address = "UNIX-CONNECT:" + stream.toString().replaceAll("[:,!\"'\\\\()\\[\\]{}]", "\\\\$0");
        System.err.println("socat -u " + Text.plain(Text.shellWord(address)) + " -");
        LOG.info(
                "{} of {}; --seed {}; up to {} readers on {}",
                Text.count(programme.games(), "game"),
                programme.settings().rules(),
                programme.settings().seed(),
                admission.maxReaders(),
                transport.name());
    }

    private void notifyReady(Server server, String socket, Owner owner, Systemd systemd) {
        try {
            Consumer<String> notify = Notifier.connect(server, socket);
            notify.accept("READY=1");
            keep(() -> notify.accept("STOPPING=1"));
            // A ping starts on the tick thread and leaves by the event loop, so it stops if either hangs.
            Metronome watchdog = new Metronome(owner, () -> notify.accept("WATCHDOG=1"));
            systemd.watchdogPeriod().ifPresent(period -> owner.execute(() -> watchdog.start(period)));
        } catch (IOException e) {
            LOG.warn("cannot notify systemd at {}: {}", Text.plain(socket), Failure.reason(e));
        }
    }

    private static void stopGames(OwnerThread owner, Engine engine)
            throws InterruptedException, ExecutionException, TimeoutException {
        CompletableFuture.runAsync(engine::stop, owner).get(STOP_SECONDS, TimeUnit.SECONDS);
        owner.close();
    }

    @Override
    public synchronized void close() {
        while (!parts.isEmpty()) {
            try {
                parts.pop().close();
            } catch (Exception e) {
                LOG.warn("while stopping: {}", Failure.reason(e));
            }
        }
    }
}
