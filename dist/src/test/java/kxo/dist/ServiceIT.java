package kxo.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import kxo.base.Account;
import kxo.base.Text;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The units, socket activation, and the Debian package. */
class ServiceIT {
    private static final String DEB = Text.shellWord(Installation.TARBALL
            .resolveSibling("kxo_" + Installation.VERSION + "_all.deb")
            .toString());

    @AutoClose
    private final Workspace here = new Workspace();

    @Test
    void anActivatedPlaySocketTakesGuestsButNoChanges() throws IOException {
        Installation.require("systemd-socket-activate");
        here.serve(
                "exec systemd-socket-activate -l $PWD/kxo.sock -l $PWD/play.sock -l $PWD/control.sock -E KXO_JAVA_OPTIONS -E JAVA_HOME -E XDG_CACHE_HOME kxo-daemon --delay 0");
        assertThat(here.run("xo-user join --agent random --games 1").out()).contains("Moves:");
        here.assertRefused("xo-user --read-only delay 5", 1, "needs control.sock");
    }

    @Test
    void anActivatedDaemonServesNotifiesAndLeavesSystemdsSockets() throws Exception {
        Installation.require("systemd-socket-activate", "socat");
        here.start("exec socat -u UNIX-RECV:notify - >notices");
        Workspace.eventually(() -> Files.exists(here.file("notify")));
        Process daemon = here.serve(
                "exec systemd-socket-activate -l $PWD/control.sock -l $PWD/kxo.sock -E KXO_JAVA_OPTIONS -E JAVA_HOME -E XDG_CACHE_HOME -E KXO_DIR"
                        + " -E NOTIFY_SOCKET=$PWD/notify -E WATCHDOG_USEC=200000 kxo-daemon --delay 5");
        here.assertStreams();
        here.assertRefused("xo-user join", 1, "there is no", "play.sock");
        here.assertRefused("kxo-daemon", 1, "already running");
        Workspace.eventually(() -> here.read("notices").contains("READY=1WATCHDOG=1WATCHDOG=1"));
        daemon.toHandle().destroy();
        assertThat(daemon.waitFor()).isZero();
        assertThat(List.of(here.folder.stream(), here.folder.control())).allMatch(Files::exists);
    }

    @Test
    void aReaderThatConnectsRightAfterReadyIsServed() throws IOException {
        Installation.require("socat");
        assumeTrue(System.getProperty("os.name").equals("Linux"), "abstract sockets are Linux's");
        String name = here.folder.path().getFileName().toString();
        Process systemd = here.start("exec socat -u ABSTRACT-RECV:" + name + " -");
        Workspace.eventually(() -> Files.readString(Path.of("/proc/net/unix")).contains("@" + name));
        here.start("NOTIFY_SOCKET=@" + name + " exec kxo-daemon");
        assertThat(systemd.getInputStream().readNBytes(7)).asString(UTF_8).isEqualTo("READY=1");
        here.assertStreams();
    }

    @Test
    void thePackageCreditsEachBundledLibraryAndHonoursThePolicyForServices() throws IOException {
        Installation.require("dpkg-deb");
        here.output("dpkg-deb -R " + DEB + " root");
        String notices = here.read("root/usr/share/doc/kxo/copyright");
        List<String> credited = Pattern.compile("(?m)^.{20}([a-z][a-z0-9.]+)  ")
                .matcher(notices)
                .results()
                .map(row -> row.group(1).replace('.', '/') + "/")
                .toList();

        for (String jar : List.of("kxo-daemon.jar", "xo-user.jar")) {
            try (ZipFile classes =
                    new ZipFile(here.file("root/usr/lib/kxo/lib/" + jar).toFile())) {
                assertThat(classes.stream()
                                .map(ZipEntry::getName)
                                .filter(name -> name.endsWith(".class") && !name.startsWith("kxo/")))
                        .allMatch(name -> credited.stream().anyMatch(name::startsWith));
            }
        }
        assertThat(notices).contains("Apache License", "QOS.ch", "Tatu Saloranta");
        assertThat(here.output("cat root/DEBIAN/p*"))
                .contains("deb-systemd-invoke")
                .doesNotContainPattern("systemctl (start|stop|(try-)?restart)");
    }

    @Test
    void thePackageRunsAndItsUnitsAreSoundAndConfined() throws IOException {
        Installation.require("dpkg-deb", "systemd-analyze", "man");
        here.output("dpkg-deb -x " + DEB
                + " root; sed -i \"s|=/usr/bin/|=$PWD/root/usr/bin/|\" root/usr/lib/systemd/*/*.service");
        assertThat(here.output("XDG_CACHE_HOME=/dev/null root/usr/bin/xo-user analyze --json OO./XX./..."))
                .contains("\"C1\"");
        assertThat(here.output("MANWIDTH=200 man -l root/usr/share/man/man1/xo-user-match.1.gz"))
                .contains("--sprt");
        assertThat(here.read("root/usr/share/bash-completion/completions/kxo-daemon"))
                .contains("--player-o");
        String verify =
                "MANPATH=$PWD/root/usr/share/man XDG_RUNTIME_DIR=$PWD systemd-analyze verify --recursive-errors=no ";
        assertThat(here.output(
                        verify + "root/usr/lib/systemd/system/*; " + verify + "--user root/usr/lib/systemd/user/*"))
                .isEmpty();
        assertThat(
                        here.output(
                                "systemd-analyze security --offline=true --threshold=15 root/usr/lib/systemd/system/kxo.service"))
                .contains("Overall exposure");
    }

    @Test
    void thePackageMakesOneClassArchiveForAllAccounts() throws IOException {
        Installation.require("dpkg-deb");
        here.output("dpkg-deb -R " + DEB + " root; sed -i.orig \"s|/usr/lib/kxo|$PWD/root&|\" root/DEBIAN/p*");
        assertThat(here.read("root/DEBIAN/triggers")).contains("/usr/lib/jvm");
        here.output("umask 077; PATH=$JAVA_HOME/bin:$PATH root/DEBIAN/postinst triggered");
        assertThat(here.output("find root/usr/lib/kxo/lib/archives ! -perm -o+r"))
                .isEmpty();
        for (String program : List.of("xo-user", "kxo-daemon")) {
            assertThat(here.output("XDG_CACHE_HOME=$PWD/cache KXO_JAVA_OPTIONS=-Xlog:class+load root/usr/bin/" + program
                            + " --version | grep 'kxo.options.CommandLines '"))
                    .contains("shared objects file");
        }
        assertThat(here.file("cache")).doesNotExist();
        here.output("root/DEBIAN/prerm upgrade");
        assertThat(here.file("root/usr/lib/kxo/lib/archives")).doesNotExist();
    }

    @Test
    void someoneWithoutTheRightGetsSafeAdviceAndCanStillRead() throws IOException {
        here.daemon("--delay 5");

        // The copy would otherwise add its own class archive to the cache that all tests share.
        String unprivileged = "env XDG_CACHE_HOME=/dev/null copy/bin/xo-user";
        here.output(
                "chmod 755 .; chmod 0 control.sock; cp -R " + Text.shellWord(Installation.HOME.toString()) + " copy");
        if (Account.userId() == 0) {
            Installation.require("setpriv");
            unprivileged = "setpriv --reuid=65534 --regid=65534 --clear-groups " + unprivileged;
        }
        assertThat(here.output(unprivileged + " status")).contains("readers");
        here.assertRefused(unprivileged + " state 0 - -", 1, "Ask its owner", "xo-user cat");
        assertThat(here.read("err")).doesNotContain("usermod");
        assertThat(here.output(unprivileged + " cat | head -c 132")).hasSize(132);
    }
}
