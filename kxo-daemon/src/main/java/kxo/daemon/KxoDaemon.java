package kxo.daemon;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.UnixOperatingSystemMXBean;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import kxo.ai.ProcessLimit;
import kxo.ai.catalog.AgentSpec;
import kxo.ai.external.EngineLog;
import kxo.base.Failure;
import kxo.base.Threads;
import kxo.daemon.net.Transport;
import kxo.daemon.scheduler.Lineup;
import kxo.daemon.scheduler.Setup;
import kxo.game.Mark;
import kxo.options.CommandLines;
import kxo.options.DaemonOptions;
import kxo.options.Program;
import kxo.play.GameSettings;
import kxo.protocol.SocketFolder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code kxo-daemon} command, which starts a {@link Daemon} and then waits for a signal or a failure. */
@Command(
        name = "kxo-daemon",
        description = {
            "Plays games between two agents, and streams the boards on Unix sockets. The daemon stays in the foreground, and logs to stderr.",
            "Games run only while a client is there to see them: run xo-user to watch, or read kxo.sock with socat. A guest who has joined counts too."
        },
        mixinStandardHelpOptions = true,
        versionProvider = CommandLines.VersionLine.class,
        sortOptions = false,
        abbreviateSynopsis = true)
public final class KxoDaemon implements Callable<Integer> {
    /** An external agent needs pipes to its process and to its watchdog, and spare descriptors for start-up. */
    private static final int DESCRIPTORS_PER_AGENT = 6;

    /** The number of balanced openings that {@code --balanced} looks for before the first game starts. */
    private static final int BALANCED_OPENINGS = 100;

    /** This message is built in advance, because a full heap would have no room to build it. */
    private static final byte[] OUT_OF_MEMORY_LINE = lastLine(new OutOfMemoryError());

    @Mixin
    private DaemonOptions options = new DaemonOptions();

    @Option(names = "--verbose", description = "Log each step of each move, as xo-user trace shows it.")
    private boolean verbose;

    /** Lets a parent process stop the daemon by closing a pipe. */
    @Option(names = "--stop-with-stdin", hidden = true)
    private boolean stopWithStdin;

    /** Set when {@code kxo} starts the daemon as a child process. */
    @Option(names = DaemonOptions.CHILD, hidden = true)
    private boolean child;

    private final CountDownLatch stopped = new CountDownLatch(1);
    private final Daemon daemon = new Daemon(this::fail);
    private volatile @Nullable Throwable failure;

    /** The status with which the shutdown hook exits. It stays 0 when a signal stops the daemon. */
    private volatile int status;

    public static void main(String[] arguments) {
        KxoDaemon command = new KxoDaemon();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            try {
                command.daemon.close();
            } finally {
                Runtime.getRuntime().halt(command.status);
            }
        }));
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> command.fail(fault));
        Thread.currentThread().setUncaughtExceptionHandler((thread, fault) -> {
            command.status = Program.FAILED;
            byte[] line = Failure.isOutOfMemory(fault) ? OUT_OF_MEMORY_LINE : lastLine(fault);
            System.err.write(line, 0, line.length);
        });
        command.status = CommandLines.create(command, Map.of()).execute(arguments);
        System.exit(command.status);
    }

    private static byte[] lastLine(Throwable fault) {
        return ("kxo-daemon: " + Failure.reason(fault) + "\n").getBytes(UTF_8);
    }

    /** Makes the daemon exit after a task has failed. If it kept running, clients might wait for ever for a reply. */
    private void fail(Throwable fault) {
        status = Program.FAILED;
        failure = failure == null ? fault : failure;
        stopped.countDown();
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        SocketFolder folder = daemon.start(configure(), Transport.best(), Systemd.ofThisProcess());
        if (child) {
            // The parent process waits for this line, which tells it that the sockets are ready and where they are.
            System.out.println(folder.path());
        }
        if (stopWithStdin || child) {
            Threads.start("stdin", this::awaitEndOfInput);
        }
        stopped.await();
        Throwable fault = failure;
        if (fault == null) {
            return 0;
        }
        if (Failure.isOutOfMemory(fault)) {
            // picocli doesn't catch an Error. The handler in main() gets it, and prints a message without allocating.
            throw new OutOfMemoryError();
        }
        throw new IllegalStateException("the daemon failed", fault);
    }

    private void awaitEndOfInput() {
        try {
            System.in.transferTo(OutputStream.nullOutputStream());
            stopped.countDown();
        } catch (IOException e) {
            fail(e);
        }
    }

    Daemon.Config configure() throws InterruptedException {
        options.check();
        GameSettings settings = options.game().settings(options.preset(), BALANCED_OPENINGS, found -> {});
        boolean drawn = options.preset().drawsPlayers();
        Lineup<AgentSpec> specs = new Lineup<>(options.players(Mark.O), options.players(Mark.X), drawn);
        EngineLog engineLog = options.game().openEngineLog(warning -> System.err.println("kxo-daemon: " + warning));
        // If any agent is an external program, reserve file descriptors for the most processes that may run at once.
        int externalAgents = specs.all().anyMatch(AgentSpec::isExternal) ? ProcessLimit.MAX : 0;
        return new Daemon.Config(
                Setup.load(settings, specs, options.boards(), engineLog),
                engineLog,
                options.delay(),
                options.dir().candidates().get(0),
                child,
                verbose,
                options.game().record(),
                options.threads(),
                options.maxReaders(),
                options.guests(),
                descriptorLimit() - (long) DESCRIPTORS_PER_AGENT * externalAgents);
    }

    private static long descriptorLimit() {
        return ((UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getMaxFileDescriptorCount();
    }
}
