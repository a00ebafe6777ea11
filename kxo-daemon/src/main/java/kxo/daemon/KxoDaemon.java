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

/** The {@code kxo-daemon} command. It reads the options, starts a {@link Daemon}, and waits for a signal or a failure. */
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
    /** The pipes to an outside engine and to the process that guards it, and the descriptors used while starting them. */
    private static final int DESCRIPTORS_PER_ENGINE = 6;

    /** How many even openings {@code --balanced} looks for. The first frame waits until they are found. */
    private static final int EVEN_OPENINGS = 100;

    /** Made in advance, because a full heap would have no room for it. */
    private static final byte[] OUT_OF_MEMORY_LINE = lastLine(new OutOfMemoryError());

    @Mixin
    private DaemonOptions options = new DaemonOptions();

    @Option(names = "--verbose", description = "Log each step of each move, as xo-user trace shows it.")
    private boolean verbose;

    /** For a parent process that wants the daemon to end with it. */
    @Option(names = "--stop-with-stdin", hidden = true)
    private boolean stopWithStdin;

    /** How kxo runs its daemon: it stops with stdin too, may take a private folder, and prints its folder when ready. */
    @Option(names = DaemonOptions.CHILD, hidden = true)
    private boolean child;

    private final CountDownLatch over = new CountDownLatch(1);
    private final Daemon daemon = new Daemon(this::fail);
    private volatile @Nullable Throwable failure;

    /** The exit status. After a signal it is still 0, and the shutdown hook exits with it. */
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

    /** After a task has failed, clients might wait for ever. So the daemon exits, and its supervisor can start another. */
    private void fail(Throwable fault) {
        status = Program.FAILED;
        failure = failure == null ? fault : failure;
        over.countDown();
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        SocketFolder folder = daemon.start(configure(), Transport.best(), Systemd.ofThisProcess());
        if (child) {
            System.out.println(folder.path());
        }
        if (stopWithStdin || child) {
            Threads.start("stdin", this::awaitEndOfInput);
        }
        over.await();
        Throwable fault = failure;
        if (fault == null) {
            return 0;
        }
        if (Failure.isOutOfMemory(fault)) {
            // An error passes picocli, which needs memory to report, and reaches the handler in main.
            throw new OutOfMemoryError();
        }
        throw new IllegalStateException("the daemon failed", fault);
    }

    private void awaitEndOfInput() {
        try {
            System.in.transferTo(OutputStream.nullOutputStream());
            over.countDown();
        } catch (IOException e) {
            fail(e);
        }
    }

    Daemon.Config configure() throws InterruptedException {
        options.check();
        GameSettings settings = options.game().settings(options.preset(), EVEN_OPENINGS, found -> {});
        Lineup<AgentSpec> specs = new Lineup<>(
                options.players(Mark.O),
                options.players(Mark.X),
                options.preset().drawsPlayers());
        EngineLog engineLog = options.game().openEngineLog(warning -> System.err.println("kxo-daemon: " + warning));
        // Guests and setup can bring in more copies of an outside engine.
        int engines = specs.all().anyMatch(AgentSpec::isExternal) ? ProcessLimit.MAX : 0;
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
                descriptorLimit() - (long) DESCRIPTORS_PER_ENGINE * engines);
    }

    private static long descriptorLimit() {
        return ((UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getMaxFileDescriptorCount();
    }
}
