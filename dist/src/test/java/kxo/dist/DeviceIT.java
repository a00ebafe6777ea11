package kxo.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import kxo.base.Account;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The mounted files, used as a device is. */
class DeviceIT {
    private static final String FRAME = "\n\n([OX ](\\|[OX ]){3}\n-{7}\n){4}";
    private static final String PRELUDE = """
        import errno, fcntl, os, select, signal, struct, sys, time

        LOADS = 0x80246b01

        def refusal(call):
            try:
                call()
            except OSError as error:
                return errno.errorcode[error.errno]

        """;

    @AutoClose
    private final Workspace here = new Workspace();

    @BeforeEach
    void requireFuse() {
        Fuse.requireDevice();
        Installation.require("python3");
    }

    @AfterEach
    void unmount() throws IOException {
        here.run("fusermount3 -uz dev");
    }

    private Process mount() throws IOException {
        return mount("exec xo-user mount dev");
    }

    /** Starts a script that mounts the folder "dev". */
    private Process mount(String script) throws IOException {
        Files.deleteIfExists(here.file("log"));
        Process mount = here.start(script);
        Workspace.eventually(() -> here.read("log").matches("(?s).*xo-user mount: .*\n"));
        Fuse.requireMountPermitted(here.read("log"));
        assertThat(here.read("log")).contains("serving");
        return mount;
    }

    @Test
    void theFilesBehaveAsADevicesDo() throws IOException {
        here.daemon("--delay 5" + Workspace.RANDOM);
        mount();

        assertThat(here.output("ls dev; cat dev/initstate dev/kxo_state"))
                .isEqualTo("initstate\nkxo\nkxo_state\nlive\n1 1 0\n");
        assertThat(here.output("dd bs=1 count=198 status=none <dev/kxo")).matches("(" + FRAME + "){3}");
        Workspace.eventually(() -> here.status().readers() == 0);
        Files.writeString(here.file("client.py"), PRELUDE + """
            def interrupt(number, frame):
                raise OSError(errno.ETIME, "alarm")

            state = os.open("dev/kxo_state", os.O_RDWR)
            os.write(state, b"0" + os.read(state, 6)[1:])
            print(refusal(lambda: os.write(state, b"2 9")))
            blocking, polled = os.open("dev/kxo", os.O_RDONLY), os.open("dev/kxo", os.O_RDONLY | os.O_NONBLOCK)
            select.select([polled], [], [])
            print(len(os.read(blocking, 999)), len(os.read(polled, 999)), refusal(lambda: os.read(polled, 1)))
            print(refusal(lambda: fcntl.ioctl(blocking, LOADS, bytes(36))))
            signal.signal(signal.SIGALRM, interrupt)
            signal.setitimer(signal.ITIMER_REAL, 0.2)
            print(refusal(lambda: os.read(blocking, 66)))
            os.write(state, b"1 1 0")
            print(select.select([polled], [], [])[0] == [polled], len(os.read(blocking, 66)))
            os.write(state, b"1 1 1")
            while os.read(blocking, 999):
                pass
            while select.select([polled], [], []) and os.read(polled, 999):
                pass
            print("asleep" if not select.select([polled], [], [], 0)[0] else "spinning", os.read(polled, 1))
            """);
        assertThat(here.output("python3 client.py"))
                .isEqualTo("EINVAL\n66 66 EAGAIN\nENOTTY\nETIME\nTrue 66\nasleep b''\n");
    }

    @Test
    void thePackedFileGivesWholeRecordsAndTheLoads() throws IOException {
        here.daemon("--games 2 --delay 5 --player-o mcts:solver=false,iterations=200000 --player-x rl");
        here.ask("state 1 0 0");
        mount("exec xo-user mount --packed dev");
        // The mount must not have been a reader, whose leaving would reset the flags.
        assertThat(here.output("cat dev/kxo_state; echo 1 1 0 >dev/kxo_state")).isEqualTo("1 0 0\n");
        Files.writeString(here.file("client.py"), PRELUDE + """
            device, state = os.open("dev/kxo", os.O_RDONLY), os.open("dev/kxo_state", os.O_RDWR)
            first, second = os.read(device, 5) + os.read(device, 11), os.read(device, 16)
            print(first[0] & 15, second[0] & 15)
            sizes, loads = set(), [0] * 18
            while not (loads[1] > loads[0] and loads[3] > loads[2]):
                sizes.add(len(os.read(device, 16)))
                loads = struct.unpack("<18H", fcntl.ioctl(device, LOADS, bytes(36)))
            print(sizes, any(loads[4:]))
            print(refusal(lambda: fcntl.ioctl(device, LOADS + 1, bytes(36))))
            print(refusal(lambda: fcntl.ioctl(state, LOADS, bytes(36))))
            os.write(state, b"1 1 1")
            while record := os.read(device, 16):
                sizes.add(len(record))
            print(sizes)
            """);
        assertThat(here.output("python3 client.py")).isEqualTo("0 1\n{16} False\nENOTTY\nENOTTY\n{16}\n");
    }

    @Test
    void gamesThatCannotBePackedGetTheRemedyAtMountAndAtOpen() throws IOException {
        here.daemon(Workspace.RANDOM);
        mount("exec xo-user mount --packed dev");
        Workspace.eventually(() -> here.read("log").contains("setup --preset module"));
        here.assertRefused("cat dev/kxo", 1, "Operation not supported");
        assertThat(here.read("log")).matches("(?s)(.*setup --preset module){2}.*");

        here.ask("setup --preset module");
        assertThat(here.output("head -c 144 dev/kxo | wc -c")).isEqualTo("144\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "--packed"})
    void opensBeyondTheDescriptorLimitFailAndTheMountRecovers(String option) throws IOException, InterruptedException {
        here.daemon("--preset module");
        Process mount = mount("ulimit -n 128; exec xo-user mount " + option + " dev");
        Files.writeString(here.file("client.py"), PRELUDE + """
            files = []
            errors = {refusal(lambda: files.append(os.open("dev/kxo", os.O_RDONLY))) for _ in range(200)}
            print(errors - {None}, len(os.read(files[0], 16)), open("dev/initstate").read(), end="", flush=True)
            sys.stdin.read()
            """);
        assertThat(here.output("python3 client.py")).isEqualTo("{'ENFILE'} 16 live\n");
        Workspace.eventually(() -> here.status().readers() == 0);
        assertThat(here.output("head -c 16 dev/kxo | wc -c").strip()).isEqualTo("16");

        Process holder = here.start("exec python3 client.py");
        assertThat(holder.inputReader(UTF_8).readLine()).isEqualTo("{'ENFILE'} 16 live");
        mount.toHandle().destroy();
        assertThat(mount.waitFor()).isZero();
        assertThat(here.file("dev")).isEmptyDirectory();
    }

    @Test
    void aPackedOpenBeyondTheDaemonsLimitOnReadersFailsWithEnfile() throws IOException {
        here.daemon("--preset module --max-readers 1");
        mount("exec xo-user mount --packed dev");
        here.assertRefused("exec 3<dev/kxo; head -c 16 <&3 >record; cat dev/kxo", 1, "Too many open files in system");
    }

    @ParameterizedTest
    @CsvSource({"'', --preset module, 16", "--packed, --preset module, 16", "--packed, --player-o random, ENOTSUP"})
    void noOpenWaitsForASuspendedDaemon(String option, String games, String afterResuming) throws IOException {
        Process daemon = here.daemonProcess(games);
        mount("exec xo-user mount " + option + " dev");
        here.signal(daemon.pid(), "STOP");
        Files.writeString(here.file("client.py"), PRELUDE + """
            from concurrent.futures import ThreadPoolExecutor

            calls = [("kxo", 0)] * 20 + [("kxo_state", 0), ("initstate", 0), ("kxo", os.O_NONBLOCK)]
            start = time.monotonic()
            files = list(ThreadPoolExecutor(len(calls)).map(lambda call: os.open("dev/" + call[0], call[1]), calls))
            print(time.monotonic() - start < 10, refusal(lambda: os.read(files[-1], 16)))
            os.kill(int(sys.argv[1]), signal.SIGCONT)
            sizes = []
            print(refusal(lambda: sizes.append(len(os.read(files[0], 16)))) or sizes[0])
            """);
        // Python has two names for the errno 95.
        assertThat(here.output("python3 client.py " + daemon.pid()).replace("EOPNOTSUPP", "ENOTSUP"))
                .isEqualTo("True EAGAIN\n" + afterResuming + "\n");
    }

    @Test
    void itOutlivesTheDaemonAndClearsItsOwnDeadMount() throws IOException, InterruptedException {
        mount().destroyForcibly().waitFor();
        Process mount = mount();
        here.assertRefused("cat dev/kxo", 1, "No such device");
        here.assertRefused("cat dev/initstate", 1, "No such file");
        here.assertRefused("xo-user mount dev", 1, "already mounted");
        here.assertRefused("xo-user mount --dir empty/run empty", 2, "would hide the daemon's sockets");

        here.daemon("");
        assertThat(here.output("head -c 66 dev/kxo")).matches(FRAME);
        assertThat(here.output("stat -c %a dev/kxo dev/kxo_state")).isEqualTo("444\n664\n");
        mount.toHandle().destroy();
        assertThat(mount.waitFor()).isZero();
        assertThat(here.file("dev")).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {".", "--dir .. ../dev/", "../link", "--dir ../link/.. $KXO_DIR/link/."})
    void anyPathToTheFolderMountsItAndClearsADeadMount(String arguments) throws IOException, InterruptedException {
        here.daemon("");
        here.output("mkdir dev; ln -s dev link");
        // A shell can't enter a dead mount, so this one stays in the folder and runs both mounts.
        Process shell = mount("cd dev; xo-user mount %1$s & read go; kill -KILL $!; wait; exec xo-user mount %1$s"
                .formatted(arguments));
        assertThat(here.output("timeout 30 cat dev/initstate")).isEqualTo("live\n");

        shell.getOutputStream().close();
        Workspace.eventually(() -> !shell.isAlive() || here.read("log").matches("(?s).*serving.*serving.*"));
        assertThat(here.output("timeout 30 cat link/initstate")).isEqualTo("live\n");
        shell.toHandle().destroy();
        assertThat(shell.waitFor()).isZero();
        assertThat(here.file("dev")).isEmptyDirectory();
    }

    @Test
    void aSignalDoesNotFailAReadThatAFrameSoonAnswers() throws IOException {
        Installation.require("cc");
        here.daemon("--delay 100" + Workspace.RANDOM);
        mount();
        Files.writeString(here.file("reader.c"), """
            #include <signal.h>
            #include <stdio.h>
            #include <sys/time.h>
            #include <unistd.h>

            static void ignore(int number) {}

            int main(void) {
                char frame[66];
                read(0, frame, sizeof frame);
                sigaction(SIGALRM, &(struct sigaction){.sa_handler = ignore, .sa_flags = SA_RESTART}, NULL);
                setitimer(ITIMER_REAL, &(struct itimerval){{0, 20000}, {0, 20000}}, NULL);
                for (int i = 0; i < 5; i++)
                    printf("%zd ", read(0, frame, sizeof frame));
            }
            """);
        assertThat(here.output("cc -w -o reader reader.c && ./reader <dev/kxo")).isEqualTo("66 ".repeat(5));
    }

    @Test
    void toolsThatWouldSeekBackGetEveryLine() throws IOException {
        Installation.require("bash");
        here.daemon("--delay 5" + Workspace.RANDOM);
        mount();
        assertThat(here.output("bash -c 'for i in {1..20}; do IFS= read -r line; echo \"$line\"; done' <dev/kxo"))
                .matches("(" + FRAME + "){2}");
        assertThat(here.output("cat dev/kxo 2>/dev/null | head")).matches(FRAME);
    }

    @Test
    void aFolderThatCannotBeMountedGetsItsOwnRemedy() throws IOException {
        here.output("ln -s loop loop; ln -s . sockets; touch file");
        here.assertRefused("xo-user mount loop", 2, "form a loop");
        here.assertRefused("xo-user mount file", 1, "another file is in the way");
        here.assertRefused("xo-user mount sockets", 2, "would hide the daemon's sockets");
    }

    @Test
    void aRefusedAllowOtherNamesTheSettingThatItNeeds() throws IOException {
        String unprivileged = "";
        if (Account.userId() == 0) {
            Installation.require("setpriv");
            unprivileged = "setpriv --bounding-set=-sys_admin ";
        } else {
            assumeTrue(
                    here.run("grep -q '^ *user_allow_other' /etc/fuse.conf").status() != 0,
                    "everyone may use --allow-other here");
        }
        here.assertRefused(unprivileged + "xo-user mount --allow-other dev", 1, "needs the line user_allow_other");
        assertThat(here.read("err")).doesNotContain("install");
    }

    @Test
    void theUnitIsStartedOnlyOnceTheFileIsThere() throws IOException {
        here.daemon("");
        List<String> afterStart = Files.readAllLines(Path.of("src/systemd/system/kxo-device.service")).stream()
                .filter(line -> line.startsWith("ExecStartPost="))
                .map(line -> line.replace("ExecStartPost=", "")
                        .replace("/run/kxo-device", here.file("dev").toString()))
                .toList();
        String start = String.join(" && ", afterStart).replaceFirst(" /dev/kxo$", " link");

        assertThat(here.run("true & wait; export MAINPID=$!; " + start).status())
                .isOne();
        mount("xo-user mount dev & export MAINPID=$!; " + start + " && head -c 66 link >frame; touch done; wait");
        Workspace.eventually(() -> Files.exists(here.file("done")));
        assertThat(here.read("frame")).matches(FRAME);
        assertThat(Path.of("src/deb/control")).content().containsPattern("Recommends: .*fuse3");
    }
}
