package kxo.daemon;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import kxo.ai.Capacity;
import kxo.ai.external.EngineLog;
import kxo.base.Failure;
import kxo.base.RateLimitedLog;
import kxo.base.Text;
import kxo.base.Threads;
import kxo.base.Version;
import kxo.daemon.feed.Feeds;
import kxo.daemon.guest.DaemonAgents;
import kxo.daemon.guest.GuestConnection;
import kxo.daemon.guest.Lobby;
import kxo.daemon.net.Admission;
import kxo.daemon.net.CommandHook;
import kxo.daemon.net.Notifier;
import kxo.daemon.net.Server;
import kxo.daemon.net.SleepingLoop;
import kxo.daemon.net.Transport;
import kxo.daemon.scheduler.GameScheduler;
import kxo.daemon.scheduler.Setup;
import kxo.daemon.standings.StandingsService;
import kxo.game.GameRecord;
import kxo.play.GameSettings;
import kxo.play.PeriodicTask;
import kxo.play.ScheduledExecutor;
import kxo.play.SearchThreads;
import kxo.protocol.Command;
import kxo.protocol.Event;
import kxo.protocol.SocketFolder;

/**
 * Builds a running daemon from its parts, and closes them in reverse order. This is the only class that knows both the core
 * (the engine, the feeds and the sockets) and the features (guests and standings).
 */
final class Daemon implements AutoCloseable {
    private static final int STOP_SECONDS = 4;

    /**
     * Everything that is decided before a daemon starts.
     *
     * @param child whether {@code kxo} started the daemon, which then takes a private folder if {@code folder} is in use
     * @param descriptors how many file descriptors the connections may use
     */
    record Config(
            Setup setup,
            EngineLog engineLog,
            int delay,
            SocketFolder folder,
            boolean child,
            boolean verbose,
            Optional<Path> record,
            int threads,
            int maxReaders,
            int maxGuests,
            long descriptors) {}

    private final Deque<AutoCloseable> parts = new ArrayDeque<>();
    private final Log log = keep(new Log());
    private final Consumer<Throwable> onFailure;

    /** {@code onFailure} is told when a task on the tick thread or the event loop throws. The daemon should then exit. */
    Daemon(Consumer<Throwable> onFailure) {
        this.onFailure = onFailure;
    }

    /** Starts serving, and returns the folder of the sockets. If this throws, {@link #close} undoes what was done. */
    synchronized SocketFolder start(Config config, Transport transport, Systemd systemd) {
        Optional<SocketFiles> files = systemd.sockets().isEmpty()
                ? Optional.of(keep(SocketFiles.claim(config.folder(), config.child())))
                : Optional.empty();
        Optional<Recorder> recorder = config.record().map(path -> keep(new Recorder(path, log::warn)));
        int boards = config.setup().boards();
        StandingsService standings = keep(new StandingsService(log::warn));
        SearchThreads pool = keep(new SearchThreads(searchThreads(config, config.setup())));

        SleepingLoop loop = new SleepingLoop(transport);
        keep(loop::stop);
        files.ifPresent(claimed -> keep(claimed::unlink));
        Feeds feeds = new Feeds(
                Threads.guarded(loop, onFailure),
                Threads.guarded(SleepingLoop.nextRound(loop), onFailure),
                boards,
                System::nanoTime);

        ScheduledExecutor.SingleThread executor = keep(new ScheduledExecutor.SingleThread("tick", onFailure));
        Consumer<GameRecord> finished = game -> {
            recorder.ifPresent(file -> file.accept(game));
            standings.accept(game);
        };
        GameScheduler scheduler = new GameScheduler(
                config.setup(), config.delay(), executor, pool, feeds, onEnding(finished, executor, log::warn));
        Lobby lobby = new Lobby(scheduler, config.maxGuests(), executor, pool, feeds);
        scheduler.setExtension(lobby);
        SetupService setups =
                new SetupService(Threads.background("setup"), config.setup(), config.engineLog(), next -> {
                    pool.setThreads(searchThreads(config, next));
                    executor.execute(() -> scheduler.setUp(next));
                });
        keep(() -> CompletableFuture.runAsync(scheduler::stop, executor).get(STOP_SECONDS, TimeUnit.SECONDS));

        Admission admission = new Admission(config.maxReaders(), config.descriptors(), transport::peerId);
        Dispatcher.Host host = new Dispatcher.Host(
                admission.maxReaders(), transport.name(), systemd.pid(), Version.current(), recorder, lobby::readers);
        Dispatcher dispatcher = new Dispatcher(
                executor, feeds, scheduler, setups, Map.of(Command.Simple.STANDINGS, standings::ask), host);
        if (config.verbose()) {
            feeds.execute(() -> new VerboseLog(dispatcher, log, feeds));
        }
        CommandHook join = GuestConnection.joinCommand(lobby, executor);
        Consumer<String> changes = config.child() ? line -> {} : log::info;
        Server server = new Server(loop, transport, admission, dispatcher, join, boards, log::warn, changes);

        SocketFolder folder =
                files.map(claimed -> claimed.listen(server)).orElseGet(() -> adopt(server, systemd.sockets()));
        announce(folder, config, host);
        config.record().ifPresent(standings::read);
        server.open();
        systemd.notifySocket().ifPresent(socket -> notifyReady(loop, socket, executor, systemd));
        return folder;
    }

    private int searchThreads(Config config, Setup setup) {
        return Capacity.searches(
                Math.min(setup.boards() + config.maxGuests(), config.threads()),
                config.maxGuests() > 0 ? new DaemonAgents(setup).all() : setup.agents(),
                log::warn);
    }

    private <T extends AutoCloseable> T keep(T part) {
        parts.push(part);
        return part;
    }

    /** Passes each finished game on, and logs forfeits and games that were called off. */
    static Consumer<Event> onEnding(
            Consumer<GameRecord> finished, ScheduledExecutor executor, Consumer<String> warnings) {
        RateLimitedLog faults = new RateLimitedLog(executor::nanoTime, warnings);
        return ending -> {
            if (ending instanceof Event.CalledOff off) {
                faults.log("board " + off.game() + ": the game is called off: " + Text.escape(off.reason()));
            } else if (ending instanceof Event.Result result) {
                finished.accept(result.record());
                if (result.record().ending().isForfeit()) {
                    faults.log("board " + result.game() + ": "
                            + Text.escape(result.record().reason()));
                }
            }
        };
    }

    private static SocketFolder adopt(Server server, List<Integer> descriptors) {
        Path last = Path.of("");
        for (int descriptor : descriptors) {
            try {
                last = server.adopt(descriptor);
            } catch (IOException | RuntimeException e) {
                throw new Failure("cannot use descriptor " + descriptor + " from systemd: " + Failure.reason(e), e);
            }
        }
        return SocketFolder.named(last.resolveSibling(""));
    }

    private void announce(SocketFolder folder, Config config, Dispatcher.Host host) {
        if (!config.child()) {
            // Without the logger's prefix, so that each command can be pasted.
            System.err.print(ReadyMessage.of(folder, System.getenv()));
        }
        GameSettings settings = config.setup().settings();
        log.now(Text.count(config.setup().boards(), "board") + " of " + settings.rules() + "; --seed " + settings.seed()
                + "; up to " + host.maxReaders() + " readers on " + host.transport());
    }

    private void notifyReady(SleepingLoop loop, String socket, ScheduledExecutor executor, Systemd systemd) {
        try {
            Consumer<String> notify = Notifier.connect(loop, socket);
            notify.accept("READY=1");
            keep(() -> notify.accept("STOPPING=1"));
            // A ping starts on the tick thread and leaves by the event loop, so it stops if either hangs.
            PeriodicTask watchdog = new PeriodicTask(executor, () -> notify.accept("WATCHDOG=1"));
            systemd.watchdogPeriod().ifPresent(period -> executor.execute(() -> watchdog.start(period)));
        } catch (IOException e) {
            log.warn("cannot notify systemd at " + Text.escape(socket) + ": " + Failure.reason(e));
        }
    }

    @Override
    public synchronized void close() {
        while (!parts.isEmpty()) {
            try {
                parts.pop().close();
            } catch (Exception e) {
                log.warn("while stopping: " + Failure.reason(e));
            }
        }
    }
}
