package kxo.daemon;

import io.netty.channel.EventLoop;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import kxo.ai.AgentFactory;
import kxo.ai.Capacity;
import kxo.ai.external.EngineLog;
import kxo.base.Failure;
import kxo.base.RateLimitedLog;
import kxo.base.Text;
import kxo.base.Threads;
import kxo.daemon.Dispatcher.ProcessInfo;
import kxo.daemon.feed.Feeds;
import kxo.daemon.guest.DaemonAgents;
import kxo.daemon.guest.GuestConnection;
import kxo.daemon.guest.Lobby;
import kxo.daemon.net.Admission;
import kxo.daemon.net.CommandHook;
import kxo.daemon.net.Notifier;
import kxo.daemon.net.Server;
import kxo.daemon.net.ServerContext;
import kxo.daemon.net.SleepingEventLoop;
import kxo.daemon.net.Transport;
import kxo.daemon.scheduler.GameScheduler;
import kxo.daemon.scheduler.Setup;
import kxo.daemon.standings.StandingsService;
import kxo.game.GameRecord;
import kxo.play.GameSettings;
import kxo.play.PeriodicTask;
import kxo.play.ScheduledExecutor;
import kxo.play.SearchPool;
import kxo.play.SearchThreads;
import kxo.protocol.Event;
import kxo.protocol.SocketFolder;

/**
 * Starts the parts of a daemon and connects them, and later closes them in reverse order. This is the only class that
 * knows both the core (the scheduler, the feeds and the sockets) and the features (guests and standings).
 */
final class Daemon implements AutoCloseable {
    private static final int STOP_SECONDS = 4;

    /**
     * The settings from the command line.
     *
     * @param child whether {@code kxo} started this daemon, which takes a private folder if {@code folder} is in use
     * @param descriptors the number of file descriptors that the connections may use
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

    private record Games(ScheduledExecutor tickThread, Feeds feeds, GameScheduler scheduler, Lobby lobby) {}

    private final Deque<AutoCloseable> parts = new ArrayDeque<>();
    private final Log log = closeLater(new Log());
    private final Consumer<Throwable> onFailure;

    /** {@code onFailure} should stop the daemon. It is called if a task on the tick thread or the event loop throws. */
    Daemon(Consumer<Throwable> onFailure) {
        this.onFailure = onFailure;
    }

    /** Starts the daemon, and returns the folder of its sockets. Call {@link #close} even if this method throws. */
    synchronized SocketFolder start(Config config, Transport transport, Systemd systemd) {
        Optional<SocketFiles> files = lockFolder(config, systemd);
        Optional<Recorder> recorder = config.record().map(path -> closeLater(new Recorder(path, log::warn)));
        StandingsService standings = closeLater(new StandingsService(log::warn));
        SearchThreads pool = closeLater(new SearchThreads(searchThreads(config, config.setup())));
        SleepingEventLoop eventLoop = startEventLoop(transport, files);
        Games games = startGames(config, pool, eventLoop, game -> {
            recorder.ifPresent(file -> file.accept(game));
            standings.accept(game);
        });

        Admission admission = new Admission(config.maxReaders(), config.descriptors(), transport::peerId);
        ProcessInfo process = new ProcessInfo(
                admission.maxReaders(), transport.name(), systemd.pid(), recorder, games.lobby()::readers);
        Dispatcher dispatcher = connectCommands(config, games, pool, standings, process);
        ServerContext shared = serverContext(config, transport, admission, dispatcher, games);
        Server server = new Server(eventLoop, shared, config.setup().boards());
        SocketFolder folder = files.isPresent() ? files.get().listen(server) : adopt(server, systemd.sockets());

        announce(folder, config, process);
        config.record().ifPresent(standings::read);
        server.open();
        systemd.notifySocket().ifPresent(socket -> notifyReady(eventLoop, socket, games.tickThread(), systemd));
        return folder;
    }

    /** Under socket activation, systemd owns the socket files, so the daemon locks no folder. */
    private Optional<SocketFiles> lockFolder(Config config, Systemd systemd) {
        return systemd.sockets().isEmpty()
                ? Optional.of(closeLater(SocketFiles.claim(config.folder(), config.child())))
                : Optional.empty();
    }

    private SleepingEventLoop startEventLoop(Transport transport, Optional<SocketFiles> files) {
        SleepingEventLoop eventLoop = new SleepingEventLoop(transport);
        closeLater(eventLoop::stop);
        // Parts close in reverse order, so the socket files are removed while the sockets are still open.
        files.ifPresent(locked -> closeLater(locked::unlink));
        return eventLoop;
    }

    private Games startGames(Config config, SearchPool pool, EventLoop eventLoop, Consumer<GameRecord> finished) {
        Executor afterPoll = Threads.guarded(SleepingEventLoop.afterPoll(eventLoop), onFailure);
        Setup setup = config.setup();
        Feeds feeds = new Feeds(Threads.guarded(eventLoop, onFailure), afterPoll, setup.boards(), System::nanoTime);
        ScheduledExecutor tickThread = closeLater(new ScheduledExecutor.SingleThread("tick", onFailure));
        Consumer<Event> onGameEnd = onGameEnd(finished, tickThread, log::warn);
        GameScheduler scheduler = new GameScheduler(setup, config.delay(), tickThread, pool, feeds, onGameEnd);
        Lobby lobby = new Lobby(scheduler, config.maxGuests(), tickThread, pool, feeds);
        scheduler.setExtension(lobby);
        closeLater(() -> CompletableFuture.runAsync(scheduler::stop, tickThread).get(STOP_SECONDS, TimeUnit.SECONDS));
        return new Games(tickThread, feeds, scheduler, lobby);
    }

    private Dispatcher connectCommands(
            Config config, Games games, SearchThreads pool, StandingsService standings, ProcessInfo process) {
        SetupService setups =
                new SetupService(Threads.background("setup"), config.setup(), config.engineLog(), next -> {
                    pool.setThreads(searchThreads(config, next));
                    games.tickThread().execute(() -> games.scheduler().setUp(next));
                });
        Dispatcher dispatcher =
                new Dispatcher(games.tickThread(), games.feeds(), games.scheduler(), setups, standings::ask, process);
        if (config.verbose()) {
            games.feeds().execute(() -> new VerboseLog(dispatcher, log, games.feeds()));
        }
        return dispatcher;
    }

    private ServerContext serverContext(
            Config config, Transport transport, Admission admission, Dispatcher dispatcher, Games games) {
        CommandHook join = GuestConnection.joinCommand(games.lobby(), games.tickThread());
        Consumer<String> changes = config.child() ? line -> {} : log::info;
        RateLimitedLog warnings = new RateLimitedLog(System::nanoTime, log::warn);
        Executor lookups = Threads.background("accounts");
        return new ServerContext(transport, admission, dispatcher, join, warnings, changes, lookups);
    }

    private int searchThreads(Config config, Setup setup) {
        List<AgentFactory> agents = config.maxGuests() > 0 ? new DaemonAgents(setup).all() : setup.agents();
        return Capacity.searches(Math.min(setup.boards() + config.maxGuests(), config.threads()), agents, log::warn);
    }

    private <T extends AutoCloseable> T closeLater(T part) {
        parts.push(part);
        return part;
    }

    /** Returns a listener that passes each result to {@code finished}, and logs forfeits and called-off games. */
    static Consumer<Event> onGameEnd(
            Consumer<GameRecord> finished, ScheduledExecutor executor, Consumer<String> warnings) {
        RateLimitedLog faults = new RateLimitedLog(executor::nanoTime, warnings);
        return ending -> {
            if (ending instanceof Event.CalledOff off) {
                faults.log("board " + off.game() + ": the game is called off: " + Text.escape(off.reason()));
            } else if (ending instanceof Event.Result result) {
                GameRecord game = result.record();
                finished.accept(game);
                if (game.ending().isForfeit()) {
                    faults.log("board " + result.game() + ": " + Text.escape(game.reason()));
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

    private void announce(SocketFolder folder, Config config, ProcessInfo process) {
        if (!config.child()) {
            // This bypasses the logger, whose prefix would make the commands harder to paste.
            System.err.print(ReadyMessage.of(folder, System.getenv()));
        }
        GameSettings settings = config.setup().settings();
        log.now(Text.count(config.setup().boards(), "board") + " of " + settings.rules() + "; --seed " + settings.seed()
                + "; up to " + process.maxReaders() + " readers on " + process.transport());
    }

    private void notifyReady(SleepingEventLoop loop, String socket, ScheduledExecutor executor, Systemd systemd) {
        try {
            Consumer<String> notify = Notifier.connect(loop, socket);
            notify.accept("READY=1");
            closeLater(() -> notify.accept("STOPPING=1"));
            // Each watchdog ping passes through the tick thread and the event loop, so the pings stop if either hangs.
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
