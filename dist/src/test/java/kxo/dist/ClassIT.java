package kxo.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import kxo.ai.bot.Guest;
import kxo.base.Account;
import kxo.daemon.HostedDaemon;
import kxo.protocol.BotLine;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** What docs/class.md promises an instructor, with several Unix accounts. */
class ClassIT {
    private static final String AS_STUDENT = "setpriv --reuid=61001 --regid=61001 --clear-groups ";

    @AutoClose
    private final Workspace here = new Workspace();

    private void needOtherAccounts() throws IOException {
        Installation.require("setpriv", "socat", "jq");
        assumeTrue(Account.userId() == 0, "only root can act as other accounts");
        here.output("chmod 755 .");
    }

    @Test
    void aStudentGetsInAndTracesThoughAnotherAccountHasEveryPlace() throws IOException {
        needOtherAccounts();
        here.daemonProcess("--max-readers 2 --guests 1 --delay 3600000" + Workspace.RANDOM);
        try (InputStream reader = here.client.frames();
                Guest greedy = Guest.join(here.client, "greedy", "nobody")) {
            assertThat(reader.read()).isEqualTo('\n');
            here.start("exec " + AS_STUDENT + "socat -u UNIX-CONNECT:kxo.sock - >frames");
            assertThatThrownBy(greedy::next).hasMessageContaining("an account that has fewer");
            Workspace.eventually(() -> here.read("frames").contains("-------"));
            here.ask("delay 10");

            assertThat(here.output("echo trace | " + AS_STUDENT
                            + "socat -t 60 - UNIX-CONNECT:play.sock 2>/dev/null | grep -m 1 '\"frame\"'"))
                    .containsPattern("to 2 readers; fifo \\d+/64");
        }
    }

    @Test
    void aBotComesBackAfterARestartKeepsItsGamesAndLeavesAfterEnd() throws Exception {
        HostedDaemon first = here.daemon("--delay 10" + Workspace.RANDOM);
        Process bot = here.start("XDG_STATE_HOME=$PWD exec xo-user join --name bo --agent random easy >/dev/null");
        Workspace.eventually(() -> !here.read("kxo/games.jsonl").isEmpty());

        first.close();
        here.daemon("--delay 10 --size 5" + Workspace.RANDOM);
        Workspace.eventually(() -> here.read("kxo/games.jsonl").contains("\"columns\":5"));
        here.ask("state - - 1");

        assertThat(bot.waitFor()).isZero();
        assertThat(here.read("log")).contains("joined as bo at " + here.folder.play(), "waiting for the next");
    }

    @Test
    void aBotWhoseNameWasTakenDuringARestartGetsASeatUnderAnother() throws Exception {
        HostedDaemon first = here.daemon("--delay 10" + Workspace.RANDOM);
        Process bot = here.start("XDG_STATE_HOME=$PWD exec xo-user join --name bo --agent random easy >/dev/null");
        Workspace.eventually(() -> !here.read("kxo/games.jsonl").isEmpty());
        here.output("kill -STOP " + bot.pid());
        first.close();
        here.daemon("--delay 10" + Workspace.RANDOM);

        try (Guest squatter = Guest.join(here.client, "bo", "nobody")) {
            assertThat(squatter.rules().columns()).isEqualTo(4);
            here.output("kill -CONT " + bot.pid());
            Workspace.eventually(() -> here.read("kxo/games.jsonl").contains("bo-2"));
        }
        assertThat(here.read("log")).contains("another guest has taken the name bo", "joined as bo-2");
    }

    @Test
    void aPersonKeepsTheScreenAcrossARestart() throws Exception {
        HostedDaemon first = here.daemon("--delay 10" + Workspace.RANDOM);
        try (Tmux terminal = new Tmux(here, "tmux")) {
            terminal.run("xo-user join --no-keep easy").shows("You have joined").shows("Your move");

            first.close();
            terminal.shows("The daemon has stopped");
            here.daemon("--delay 10 --size 5" + Workspace.RANDOM);
            terminal.shows("5x5").shows("Your move");
            here.ask("state - - 1");
            terminal.shows("(?s)ended the games.*exit=0 restored");
        }
    }

    @Test
    void setupChangesTheMoveTimeout() throws IOException {
        here.daemon("");

        assertThat(here.output("xo-user setup --move-timeout 1234")).contains("--move-timeout 1234");
        try (Guest guest = Guest.join(here.client, "ada", "easy")) {
            assertThat(((BotLine.YourTurn) guest.next()).ms()).isEqualTo(1234);
        }
    }
}
