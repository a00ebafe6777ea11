package kxo.daemon;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import kxo.ai.catalog.AgentSpec;
import kxo.ai.gomocup.OutsideEngine;
import kxo.base.ProcessInfo;
import kxo.daemon.engine.Engine;
import kxo.daemon.engine.Lineup;
import kxo.daemon.net.Transport;
import kxo.game.Mark;
import kxo.options.DaemonOptions;
import kxo.options.Program;
import kxo.play.GameSettings;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code kxo-daemon} command. */
@Command(
        name = "kxo-daemon",
        description = {
            "Plays games between two agents and serves them on Unix sockets, in the foreground.",
            "Games run only while someone reads kxo.sock or watches on control.sock."
        },
        mixinStandardHelpOptions = true,
        versionProvider = Program.VersionLine.class,
        sortOptions = false,
        abbreviateSynopsis = true)
public final class KxoDaemon implements Callable<Integer> {
    /** Pipes to an outside engine, and one more while it starts. */
    private static final int DESCRIPTORS_PER_ENGINE = 4;

    @Mixin
    private DaemonOptions options = new DaemonOptions();

    @Option(
            names = "--stop-with-stdin",
            description = "Stop when standard input ends. This is how kxo ties a daemon to itself.")
    private boolean stopWithStdin;

    private final Daemon daemon = new Daemon();

    /** A signal ends the JVM through the shutdown hook with this still 0. */
    private volatile int status;

    public static void main(String[] arguments) {
        // Nothing here needs Netty's flight recorder events or unique channel ids, and both are slow to set up.
        System.setProperty("io.netty.jfr.enabled", "false");
        System.setProperty("io.netty.machineId", "02:00:00:00:00:01");
        System.setProperty("io.netty.processId", "1");
        System.setProperty("io.netty.leakDetection.level", "disabled");
        // One event loop with small buffers needs one arena of 64 KB chunks.
        System.setProperty("io.netty.allocator.type", "pooled");
        System.setProperty("io.netty.allocator.numHeapArenas", "1");
        System.setProperty("io.netty.allocator.numDirectArenas", "1");
        System.setProperty("io.netty.allocator.maxOrder", "3");
        KxoDaemon command = new KxoDaemon();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            command.daemon.close();
            Runtime.getRuntime().halt(command.status);
        }));
        Thread.currentThread().setUncaughtExceptionHandler((thread, fault) -> {
            command.status = Program.FAILED;
            LoggerFactory.getLogger(KxoDaemon.class).error("the daemon failed", fault);
        });
        command.status = Program.of(command, Map.of()).execute(arguments);
        System.exit(command.status);
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        daemon.start(configure(options), Transport.best(), Systemd.ofThisProcess());
        if (stopWithStdin) {
            System.in.transferTo(OutputStream.nullOutputStream());
        } else {
            new CountDownLatch(1).await();
        }
        return 0;
    }

    private static Daemon.Config configure(DaemonOptions options) {
        options.check();
        GameSettings settings = options.game().settings();
        int games = options.games();
        Lineup<AgentSpec> specs = new Lineup<>(options.players(Mark.O), options.players(Mark.X));
        int engines =
                (int) specs.seated(games).stream().filter(AgentSpec::isOutside).count();
        OutsideEngine.requireRoom(engines, "lower --games");
        return new Daemon.Config(
                new Engine.Programme(settings, specs.map(settings::prepare), games, options.delay()),
                options.dir().candidates().get(0),
                options.game().record(),
                options.threads(),
                options.maxReaders(),
                ProcessInfo.descriptorLimit() - (long) DESCRIPTORS_PER_ENGINE * engines);
    }
}
