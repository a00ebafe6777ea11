package kxo.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import kxo.base.Account;
import kxo.base.Text;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands start in any locale, and under any account. */
class LauncherIT {
    private static final String HOME = Text.shellWord(Installation.HOME.toString());
    private static final String NO_LOCALE = "unset LANG LANGUAGE LC_ALL LC_CTYPE; ";

    @AutoClose
    private final Workspace here = new Workspace();

    /** The script goes through a file, because this JVM's own locale may be unable to pass it as an argument. */
    private String output(String script) throws IOException {
        Files.writeString(here.file("script"), script);
        return here.output("sh -e script");
    }

    @ParameterizedTest
    @ValueSource(strings = {"LANG=C", "LC_ALL=POSIX", "LC_ALL=xx_XX.UTF-8", "LANG=C.UTF-8 LC_TIME=xx_XX.UTF-8"})
    void filesFoldersAndNamesNeedNotBeAscii(String locale) throws IOException {
        assertThat(output(NO_LOCALE + "mkdir spé; cd spé; export " + locale + "; "
                        + "xo-user match --games 2 --record 五.jsonl random:name=Zoë random >/dev/null 2>&1; "
                        + "xo-user standings 五.jsonl; ls"))
                .contains("Zoë", "五.jsonl");
    }

    @Test
    void kxoRunsFromAFolderThatIsNotAscii() throws IOException {
        assertThat(output("cp -Rp " + HOME + " spé; "
                        + "LC_ALL=C XDG_CACHE_HOME=/dev/null spé/bin/kxo --dir é --delay 1 2>log | head -n 10"))
                .contains("-------");
    }

    @Test
    void aBotGetsTheUsersOwnLocale() throws IOException {
        Files.writeString(here.file("bot"), "#!/bin/sh\nenv | grep -E '^(LANG=|LC_ALL=|KXO_USER_)' | sort >seen\n");
        String match = " xo-user match --games 2 --threads 1 bot:command=./bot random";
        here.run(NO_LOCALE + "chmod +x bot; LANG=C" + match);
        assertThat(here.read("seen")).isEqualTo("LANG=C\n");
        here.run(NO_LOCALE + "LC_ALL=POSIX" + match);
        assertThat(here.read("seen")).isEqualTo("LC_ALL=POSIX\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"C", "xx_XX.UTF-8", "C.UTF-8"})
    void theViewerDrawsForTheUsersOwnLocale(String locale) throws IOException {
        try (Tmux terminal = new Tmux(here, "tmux")) {
            String screen = terminal.run("LC_ALL=" + locale + " kxo --delay 5" + Workspace.RANDOM)
                    .shows("[OX] won")
                    .screen();
            assertThat(screen.matches("\\p{ASCII}*")).as(screen).isEqualTo(!locale.equals("C.UTF-8"));
        }
    }

    @Test
    void anAccountWithoutAPasswdEntryOwnsItsFolder() throws IOException {
        assumeTrue(Account.userId() == 0, "only root can become another account");
        Installation.require("setpriv");
        here.output("! getent passwd 54321 && chmod 755 . && mkdir run && chown 54321 run && cp -Rp " + HOME + " copy");
        String stranger =
                "unset KXO_DIR; export XDG_RUNTIME_DIR=$PWD/run XDG_STATE_HOME=$PWD/run XDG_CACHE_HOME=/dev/null; "
                        + "exec setpriv --reuid=54321 --regid=54321 --clear-groups copy/bin/";
        Process daemon = here.start(stranger + "kxo-daemon --delay 0");
        Workspace.eventually(() -> !daemon.isAlive() || Files.exists(here.file("run/kxo/control.sock")));
        assertThat(daemon.isAlive()).as(here.read("log")).isTrue();
        assertThat(here.run(stranger + "xo-user join --agent random --games 1").out())
                .contains("Moves:");
        assertThat(here.output(stranger + "xo-user standings")).contains("54321");
    }

    /** A folder that can't be written stands in for a noexec one, which only root could mount. */
    @Test
    void mountingNeedsNoFolderToUnpackALibraryInto() throws IOException {
        Fuse.requireDevice();
        Process mount = here.start("KXO_JAVA_OPTIONS=-Djna.tmpdir=/dev/null/jna exec xo-user mount dev");
        try {
            Workspace.eventually(() -> !mount.isAlive() || here.read("log").contains("serving"));
            Fuse.requireMountPermitted(here.read("log"));
            assertThat(here.file("dev/kxo")).as(here.read("log")).exists();
        } finally {
            here.run("fusermount3 -uz dev");
        }
    }
}
