package kxo.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import kxo.base.Text;
import kxo.protocol.Command;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The daemon as a process: its start, its end, and the faults that only a real one can meet. */
class DaemonIT {
    @AutoClose
    private final Workspace here = new Workspace();

    @ParameterizedTest
    @CsvSource({"epoll,false", "nio,true"})
    void theLoggedSocatLineReadsTheStreamAndSocatGetsReplies(String transport, boolean noNative) throws IOException {
        Installation.require("socat");
        assumeTrue(noNative || System.getProperty("os.name").equals("Linux"), "epoll needs Linux");
        here.serve("KXO_JAVA_OPTIONS=-Dio.netty.transport.noNative=" + noNative + " exec kxo-daemon");

        assertThat(here.read("log")).hasLineCount(4).contains(transport);
        assertThat(here.output("printf state | socat -t 60 - UNIX-CONNECT:$(xo-user path --control)"))
                .isEqualTo("1 1 0\n");
        String frames = here.run(here.read("log").lines().toList().get(2) + " | head -c 132")
                .out();
        assertThat(frames)
                .startsWith("\n\n" + " | | | \n-------\n".repeat(4) + "\n\n")
                .containsOnlyOnce("O")
                .hasSize(132);
    }

    @Test
    void sigtermExitsZeroAndRemovesTheSocketsEvenInMidSearch() throws Exception {
        Process daemon = here.daemonProcess("--size 15 --player-o mcts:time=60m");
        try (InputStream frames = here.client.frames()) {
            Workspace.eventually(() -> here.status().readers() == 1);
            daemon.toHandle().destroy();
            assertThat(daemon.waitFor()).isZero();
        }
        assertThat(here.folder.path().toFile().list()).containsExactlyInAnyOrder("kxo.lock", "log");
    }

    @Test
    void aSecondDaemonIsRefusedButOneAfterSigkillStarts() throws Exception {
        Process first = here.daemonProcess("");
        here.assertRefused("kxo-daemon", 1, "already running");
        here.assertStreams();
        first.destroyForcibly().waitFor();
        here.daemonProcess("");
        here.assertStreams();
    }

    @Test
    void whatCannotWorkIsRefusedWithItsCause() throws IOException {
        here.assertRefused("echo mine >kxo.sock; kxo-daemon", 1, "not a socket");
        assertThat(here.read("kxo.sock")).isEqualTo("mine\n");
        here.assertRefused("kxo-daemon --dir " + "d".repeat(120), 1, "length limit");
        here.assertRefused("ln -s . kxo; KXO_DIR= XDG_RUNTIME_DIR=$PWD kxo-daemon", 1, "is a symlink");
        here.assertRefused("kxo-daemon --size 27", 2, "1 to 26");
        here.assertRefused("kxo-daemon --games 1001", 2, "1 to 1000");
        here.assertRefused("kxo-daemon --player-x alphago", 2, "the agents are");
        here.assertRefused("kxo-daemon --size 15 --games 33 --player-x gomocup:command=/bin/sh", 1, "the limit is 32");
    }

    @ParameterizedTest
    @ValueSource(strings = {"000", "077"})
    void socketModesDoNotDependOnTheUmask(String umask) throws IOException {
        here.serve("umask " + umask + "; exec kxo-daemon");

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(here.folder.stream())))
                .isEqualTo("rw-rw-rw-");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(here.folder.control())))
                .isEqualTo("rw-rw----");
    }

    @Test
    void aStoppedOrKilledReaderDisturbsNobody() throws Exception {
        here.daemonProcess("--delay 1" + Workspace.RANDOM);
        Process reader = here.start("exec xo-user cat >/dev/null");
        Workspace.eventually(() -> here.status().readers() == 1);
        here.signal(reader.pid(), "STOP");
        Workspace.eventually(() -> here.status().dropped() > 0);
        here.assertStreams();
        reader.destroyForcibly();
        Workspace.eventually(() -> here.status().readers() == 0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void halfALineAndAHalfClosedReaderUseNoCpu(boolean noNative) throws IOException {
        Process daemon = here.serve("KXO_JAVA_OPTIONS=-Dio.netty.transport.noNative=" + noNative + " exec kxo-daemon");
        here.ask("state 1 0 0");
        try (SocketChannel half = SocketChannel.open(UnixDomainSocketAddress.of(here.folder.control()));
                SocketChannel reader = SocketChannel.open(UnixDomainSocketAddress.of(here.folder.stream()))
                        .shutdownOutput()) {
            half.write(UTF_8.encode("sta"));
            // A loop that spins would never let the count of CPU time stand still for this long.
            AtomicReference<Duration> last = new AtomicReference<>();
            await().atMost(Workspace.TIMEOUT)
                    .pollInterval(Duration.ofMillis(500))
                    .until(() -> {
                        Duration used = daemon.info().totalCpuDuration().orElseThrow();
                        return used.equals(last.getAndSet(used));
                    });
            half.write(UTF_8.encode("te\n"));
            assertThat(Channels.newInputStream(half).readNBytes(6))
                    .asString(UTF_8)
                    .isEqualTo("1 0 0\n");
        }
    }

    /** The second limit comes from outside, below what the daemon planned for, so that accepting really fails. */
    @ParameterizedTest
    @CsvSource({"64,64,too many readers", "1024,40,cannot accept"})
    void shortOfDescriptorsItKeepsItsReadersAndRecovers(int atStart, int later, String logged) throws IOException {
        Installation.require("prlimit");
        Process daemon = here.serve("ulimit -n " + atStart + "; exec kxo-daemon --delay 5" + Workspace.RANDOM);
        here.output("prlimit --nofile=" + later + " --pid " + daemon.pid());
        try (InputStream first = here.client.frames()) {
            first.readNBytes(66);
            List<InputStream> crowd = new ArrayList<>();
            while (crowd.size() < 100) {
                crowd.add(here.client.frames());
            }
            assertThat(first.readNBytes(66 * 300)).hasSize(66 * 300);
            for (InputStream reader : crowd) {
                reader.close();
            }
            Workspace.eventually(() -> here.status().readers() == 1);
        }
        here.assertStreams();
        assertThat(here.read("log")).contains(logged);
        assertThat(here.read("log").lines().count()).isLessThanOrEqualTo(8);
    }

    @Test
    void recordsSurviveSigkillAndReplay() throws Exception {
        Process daemon = here.daemonProcess("--delay 0 --seed 4 --record games" + Workspace.RANDOM);
        here.start("exec xo-user cat >/dev/null");
        Workspace.eventually(() -> here.read("games").lines().count() > 20);
        daemon.destroyForcibly().waitFor();
        here.output("head -n 20 games >kept; printf '{\"version\":1,\"ru' >>kept");
        here.daemonProcess("--delay 1 --threads 7 --seed 4 --record kept" + Workspace.RANDOM);
        Process reader = here.start("exec xo-user cat >/dev/null");
        Workspace.eventually(() -> here.read("kept").lines().count() > 42);
        reader.destroy();
        List<String> lines = here.read("kept")
                .lines()
                .map(line -> line.replaceFirst(",\"notes\".*", ""))
                .toList();
        assertThat(lines.subList(21, 41)).as("one seed, the same games").isEqualTo(lines.subList(0, 20));
        Installation.Done replay = here.run("head -n 41 kept | xo-user replay -");
        assertThat(replay.out().lines().filter(line -> line.startsWith("Moves: ")))
                .hasSize(40);
        assertThat(replay.err()).hasLineCount(1).contains("line 21");
    }

    @Test
    void anOutsideEngineDoesNotOutliveEvenSigkill() throws Exception {
        here.output("printf '#!/bin/sh\\nread -r start\\necho $$ >pid\\nexec sleep 600\\n' >engine; chmod +x engine");
        Process daemon = here.daemonProcess("--size 15 --player-o gomocup:command=./engine");
        try (InputStream frames = here.client.frames()) {
            Workspace.eventually(() -> here.read("pid").endsWith("\n"));
            ProcessHandle engine =
                    ProcessHandle.of(Long.parseLong(here.read("pid").strip())).orElseThrow();
            daemon.destroyForcibly();
            Workspace.eventually(() -> engine.info().command().isEmpty());
        }
    }

    @Test
    void deletedSocketsGetTheDaemonsPidFromBothSides() throws IOException {
        Process daemon = here.daemonProcess("");
        here.output("rm kxo.sock control.sock play.sock");

        here.assertRefused("kxo-daemon", 1, "kill " + daemon.pid());
        here.assertRefused("xo-user status", 1, "kill " + daemon.pid());
    }

    @Test
    void aSignalToTheWholeJobRecordsNothingAndEnginesGetTheUsersEnvironment() throws Exception {
        Installation.require("setsid");
        Files.writeString(here.file("engine"), """
                #!/bin/sh
                env >environment
                while read -r line; do case $line in START*|ABOUT) echo OK ;; BEGIN) echo $$ >>thinking ;; esac; done
                """);
        Process daemon = here.serve(
                "chmod +x engine; unset MALLOC_ARENA_MAX; exec setsid kxo-daemon --size 15 --games 4 --threads 4 --delay 0 --record games --player-o gomocup:command=./engine");
        try (InputStream frames = here.client.frames()) {
            Workspace.eventually(() -> here.read("thinking").lines().count() == 4);
            here.output("kill -s TERM -- -" + daemon.pid() + " $(cat thinking)");
            assertThat(daemon.waitFor()).isZero();
        }

        assertThat(here.read("games")).isEmpty();
        assertThat(here.read("environment")).contains("KXO_DIR").doesNotContain("MALLOC_ARENA_MAX");
    }

    @Test
    void aDaemonOutOfMemoryLeavesNoClientWaiting() throws Exception {
        Process daemon =
                here.serve("KXO_JAVA_OPTIONS=-Xmx8m exec kxo-daemon --size 26 --games 1000" + Workspace.RANDOM);
        // The fault may strike our connection alone, which then closes and leaves the daemon idle.
        Workspace.eventually(() -> {
            if (!daemon.isAlive()) {
                return true;
            }
            try (InputStream events = here.client.send(Command.Simple.WATCH)) {
                events.transferTo(OutputStream.nullOutputStream());
            }
            return false;
        });

        assertThat(daemon.waitFor()).isOne();
        assertThat(here.read("log")).contains("out of memory");
    }

    @Test
    void aDaemonWhoseHeapStaysFullStillSaysWhyItExits() throws Exception {
        String classPath = Installation.HOME.resolve("lib/kxo-daemon.jar") + ":"
                + Path.of("target", "test-classes").toAbsolutePath();
        // The serial collector always finds a little room.
        Process daemon = here.serve("exec \"$JAVA_HOME/bin/java\" -Xmx16m -XX:+UseG1GC -cp " + Text.shellWord(classPath)
                + " " + LeakingDaemon.class.getName());
        daemon.getOutputStream().close();

        assertThat(daemon.waitFor()).isOne();
        assertThat(here.read("log")).containsOnlyOnce("kxo-daemon: out of memory: the Java heap is 16 MB");
    }

    @Test
    void verboseLogsWhatTraceShows() throws IOException {
        here.daemonProcess("--verbose --games 2 --delay 5" + Workspace.RANDOM);
        here.start("exec xo-user cat >/dev/null");
        Workspace.eventually(() -> here.read("log").contains("sockets  frame    board 1: to 1 reader"));

        assertThat(here.output("xo-user trace --game 2 | head -n 50"))
                .containsPattern(
                        "\\[ +\\d+\\.\\d{6}] search-\\d+ +search +board 2: [OX] random\\S* after waiting [\\d.]+ ms")
                .doesNotContain("board 1");
    }
}
