package kxo.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kxo.protocol.Event;
import kxo.protocol.EventReader;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The viewer in a real terminal. */
class ViewerIT {
    private Workspace here;
    private Tmux terminal;

    @BeforeEach
    void open() throws IOException {
        here = new Workspace();
        terminal = new Tmux(here, "tmux");
    }

    @AfterEach
    void close() throws IOException {
        try (Workspace workspace = here;
                Tmux tmux = terminal) {
            // Closing is all.
        }
    }

    private void watch() throws IOException {
        here.daemon("--delay 20");
        openViewer();
    }

    private void openViewer() throws IOException {
        terminal.run("stty ixon; xo-user").shows("[OX] won");
    }

    private void watchAndKillTheDaemon() throws IOException, InterruptedException {
        Process daemon = here.daemonProcess("--delay 20");
        openViewer();
        daemon.destroyForcibly().waitFor();
        terminal.shows("The daemon has gone");
    }

    @ParameterizedTest
    @CsvSource({"C-p,C-q", "p,C-q"})
    void pauseAndQuitWorkWhileTheStreamIsSilentAndANewViewerRuns(String pause, String quit) throws IOException {
        watch();
        terminal.keys(pause).shows("paused");
        Workspace.eventually(() -> here.ask("state").equals("0 1 0"));
        terminal.keys(quit)
                .shows("(?s)# board 1, game [0-9]+.*Moves: [A-D][1-4] -> .*exit=0 restored")
                .assertScreenRestored();
        terminal.run("xo-user").shows("O +Monte Carlo");
        assertThat(here.ask("state")).isEqualTo("1 1 0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"q", "C-c"})
    void leavingChangesNothingForTheOthers(String key) throws IOException {
        watch();
        try (Tmux other = new Tmux(here, "other")) {
            other.run("xo-user").shows("3 in a row").keys("p");
            terminal.shows("paused");
            other.keys(key).shows("exit=0 restored");
        }
        Workspace.eventually(() -> here.status().readers() == 1);
        assertThat(here.ask("state")).isEqualTo("0 1 0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"TERM", "INT", "HUP"})
    void aSignalRestoresTheTerminalCursorScreenAndMouse(String signal) throws IOException {
        terminal.run("xo-user play").shows("Your move");
        here.signal(terminal.program().pid(), signal);
        terminal.shows("exit=[0-9]+ restored").assertScreenRestored();
    }

    @Test
    void aCrashRestoresTheTerminalToo() throws IOException {
        // A screen this large doesn't fit in so small a heap.
        terminal.run("KXO_JAVA_OPTIONS=-Xmx16m xo-user play 2>crash").shows("Your move");
        here.output("stty rows 9000 cols 9000 <"
                + terminal.command("display -p '#{pane_tty}'").strip());
        terminal.shows("exit=1 restored").assertScreenRestored();
        assertThat(here.read("crash")).contains("out of memory");
    }

    @Test
    void closingTheTerminalEndsTheViewerEvenIfItIgnoresHangUps() throws IOException {
        here.daemon("");
        terminal.run("trap '' HUP; xo-user").shows("3 in a row");
        ProcessHandle viewer = terminal.program();
        terminal.close();
        Workspace.eventually(() -> viewer.info().command().isEmpty());
    }

    @Test
    void ctrlZRestoresAndFgRedraws() throws IOException {
        watch();
        terminal.keys("C-z").shows("exit=[0-9]+ restored").assertScreenRestored();
        terminal.keys("fg Enter").shows("3 in a row").keys("p").shows("paused");
    }

    @Test
    void aSuspendedViewerCanBeKilled() throws IOException {
        watch();
        ProcessHandle viewer = terminal.program();
        // The kill of bash and zsh sends the second signal by itself.
        terminal.keys("C-z").shows("exit=[0-9]+ restored").keys("'kill %1; kill -CONT %1' Enter");
        Workspace.eventually(() -> viewer.info().command().isEmpty());
    }

    @Test
    void itAdaptsToAnySize() throws IOException {
        watch();
        terminal.command("resize-window -x 20 -y 5");
        terminal.shows("needs 30x12");
        terminal.command("resize-window -x 250 -y 80");
        terminal.shows("(?m)^ {25,}A {23}B +C +D");
    }

    @Test
    void itLivesThroughARestartOfTheDaemon() throws Exception {
        watchAndKillTheDaemon();
        here.daemon("--size 5");
        terminal.shows("5x5 · 4 in a row").keys("q").shows("exit=0 restored");
    }

    @Test
    void aViewerThatFindsPlaySockFirstGetsItsRightsWithControlSock() throws Exception {
        watchAndKillTheDaemon();
        here.daemon(here.file("next"), "--size 5");
        here.output("rm control.sock; ln -sf next/play.sock .");
        terminal.shows("5x5.*read-only");
        here.output("ln -s next/control.sock .");
        terminal.shows("5x5.*tick").keys("p");
        Workspace.eventually(() -> here.ask("state").equals("0 1 0"));
    }

    @Test
    void aFolderWithOnlyPlaySockOffersWhatPlaySockDoes() throws IOException {
        here.daemon("--delay 20");
        here.output("mkdir far; ln -s ../play.sock far/");

        assertThat(here.output("xo-user --dir far state")).contains("1 1 0");
        assertThat(here.output("xo-user --dir far events | head -n 1")).contains("snapshot");
        here.assertRefused("xo-user --dir far delay 5", 1, "control.sock");
        terminal.run("xo-user --dir far").shows("read-only").keys("q").shows("exit=0 restored");
    }

    @Test
    void pastedTextIsNoKeysAndTheShellGetsItsPastesUnmarked() throws IOException {
        watch();
        String paste = "set-buffer 'q p+g' \\; paste-buffer -p";
        terminal.command(paste);
        terminal.keys("?").shows("For you alone");
        assertThat(here.ask("state")).isEqualTo("1 1 0");
        assertThat(here.status().delay()).isEqualTo(20);
        terminal.keys("C-z")
                .shows("exit=[0-9]+ restored")
                .keys("'echo read\\ing; cat -v' Enter")
                .shows("reading");
        terminal.command(paste);
        terminal.shows("(?m)^q p\\+g$");
    }

    @ParameterizedTest
    @CsvSource({"KILL,kxo,killed by signal 9", "TERM,kxo,stopped by a signal", "KILL,kxo >/dev/null,killed by signal 9"
    })
    void kxoSaysWhyItsDaemonDiedAndFails(String signal, String command, String why) throws IOException {
        terminal.run(command);
        Workspace.eventually(() -> here.status().readers() == 1);
        here.signal(Long.parseLong(here.read("kxo.lock").strip()), signal);
        terminal.shows("(?s)" + why + ".*exit=1 restored").assertScreenRestored();
    }

    @Test
    void aGuestIsWarnedThatLeavingLoses() throws IOException {
        here.daemon("--delay 20");
        terminal.run("xo-user join --no-keep easy")
                .shows("Your move")
                .keys("a1 Enter q")
                .shows("counts as a loss. Leave")
                .keys("y")
                .shows("(?s)counts as a loss.*exit=0 restored");
    }

    @Test
    void aPersonsNextGameStartsOnlyWithEnterAndTheOtherPlayerStartsIt() throws IOException {
        here.daemon("--delay 20");
        terminal.run("xo-user join --no-keep easy")
                .shows("Your move")
                .keys("x y")
                .shows("r review");
        terminal.keys("w");
        // The daemon takes a board away only while nobody plays on it.
        Workspace.eventually(() -> {
            try (EventReader events = here.client.watch()) {
                return ((Event.Snapshot) events.next().orElseThrow()).games() == 1;
            }
        });
        terminal.keys("q")
                .shows("Enter goes on")
                .keys("Enter")
                .shows("Your move")
                .shows("Moves +1\\.[A-D][1-4]");
    }

    @Test
    void aPersonOnAPipeWhoNeverMovesLosesNothing() throws IOException {
        here.daemon("--delay 20 --move-timeout 16000");
        terminal.run("xo-user join --name ada easy | cat").shows("(?s)doesn't count.*exit=0");
        assertThat(here.ask("history 1000")).doesNotContain("timeout");
    }

    @Test
    void aDaemonThatIsStoppedIsWaitedFor() throws IOException {
        Process daemon = here.daemonProcess("");
        here.signal(daemon.pid(), "STOP");
        terminal.run("xo-user");
        here.signal(daemon.pid(), "CONT");
        terminal.shows("3 in a row");
    }

    @Test
    void theLinuxConsoleGetsNoBlocksThatItsFontLacks() throws IOException {
        here.daemon("--delay 20");
        terminal.run("TERM=linux xo-user").shows("[OX] won");
        assertThat(terminal.command("capture-pane -p")).matches("[ -~\n]*");
    }

    @Test
    void asciiNoColorAndPipesAreRespected() throws IOException {
        here.daemon("--delay 20");
        terminal.run("NO_COLOR=1 xo-user --ascii").shows("[OX] won");
        assertThat(terminal.command("capture-pane -p -e"))
                .matches("[\033 -~\n]*")
                .doesNotContainPattern("\\[([0-9]+;)*3[0-8][;m]");
        terminal.keys("C-c")
                .shows("exit=0 restored")
                .run("clear; xo-user | head -n 40 >piped")
                .shows("^exit=0 restored");
        assertThat(here.read("piped")).matches("[ -~\n]*").contains("3 in a row", " 4 |  ");
    }

    @Test
    void kxoStartsItsOwnDaemonAndStopsIt() throws IOException {
        terminal.run("kxo").shows("tick 400 ms");
        here.assertStreams();
        assertThat(here.ask("setup")).contains("\"opening\":1");
        terminal.keys("C-c").shows("exit=0 restored");
        assertThat(here.folder.control()).doesNotExist();
    }

    @Test
    void kxoJoinsARunningDaemonUnlessItIsGivenOptions() throws IOException {
        here.daemon("--delay 70");
        terminal.run("kxo").shows("tick 70 ms").keys("C-c").shows("exit=0 restored");
        terminal.run("kxo --size 3 --exact --player-o rl --delay 30")
                .shows("exactly 3 in a row.*tick 30 ms")
                .shows("default folder is taken");
        ProcessHandle own = terminal.program().children().findFirst().orElseThrow();
        Matcher folder = Pattern.compile("/tmp/kxo-[0-9]+").matcher(terminal.screen());
        assertThat(folder.find()).isTrue();
        terminal.program().destroyForcibly();
        Workspace.eventually(() -> own.info().command().isEmpty());
        assertThat(Path.of(folder.group())).doesNotExist();
        here.assertStreams();
    }

    @Test
    void aLostGameIsKeptAndOneKeyShowsWhy() throws IOException {
        String state = "XDG_STATE_HOME=$PWD/state ";
        terminal.run(state + "xo-user play --no-keep")
                .shows("Your move")
                .keys("x y")
                .shows("X resigns")
                .keys("q")
                .shows("exit=0");
        assertThat(here.file("state")).doesNotExist();
        terminal.run("clear; " + state + "xo-user play --goal 4")
                .shows("Your move")
                .keys("a1 Enter")
                .shows("Moves +1\\.A1 +2\\.[A-D]")
                .keys("x y")
                .shows("w why");
        terminal.keys("w")
                .shows("Mistakes found")
                .keys("q")
                .shows("you are X")
                .keys("q")
                .shows("exit=0 restored");
        terminal.run("clear; " + state + "xo-user replay")
                .shows("X +human")
                .keys("Home Right e q")
                .shows("analyze --size 4 --goal 4 --first X A1\n+exit=0 restored");
    }

    @Test
    void aFullWidthCellIsPlayedAndOtherCharactersPlayNothing() throws IOException {
        // tmux sends these UTF-8 bytes in any locale: a Cyrillic letter, and then a full-width d and 4.
        terminal.run("xo-user play --no-keep").shows("Your move");
        terminal.keys("-H d0 b6 0d").shows("no move was made");
        terminal.keys("-H ef bd 84 ef bc 94 0d").shows("Moves +1\\.D4");
    }

    @Test
    void withoutAnAlternateScreenThePromptReturnsOnACleanScreen() throws IOException {
        terminal.command("set-option -w alternate-screen off");
        terminal.run("xo-user play --no-keep").shows("Your move").keys("q");
        terminal.shows("^exit=0 restored\nready>\\s*$");
    }

    @Test
    void theClockFollowsAPosixTimeZone() throws IOException {
        here.daemon("");
        terminal.run("TZ=GMT-8 xo-user");
        Workspace.eventually(() ->
                terminal.screen().contains(here.output("TZ=GMT-8 date +%H:%M:").strip()));
    }

    @Test
    void ctrlCStopsAProofWithWhatIsKnown() throws IOException {
        terminal.run(Installation.FULL_JIT + "xo-user solve --size 8 --goal 5")
                .shows("nodes +O cannot lose")
                .keys("C-c")
                .shows("(?s)note +O cannot lose.*exit=0");
    }

    @Test
    void aSeatAndAReviewBothLeadBackToWatching() throws IOException {
        here.daemon("--delay 200");
        terminal.run("KXO_NO_KEEP=1 xo-user")
                .shows("[OX] won")
                .keys("Space")
                .shows("held")
                .keys("j")
                .shows("Your move");
        assertThat(here.status().guests()).isEqualTo(1);
        terminal.keys("q").shows("Ctrl.P pause");
        Workspace.eventually(() -> here.status().guests() == 0);
        terminal.shows("[OX] won").keys("r").shows("Mistakes found");
        assertThat(here.ask("state")).isEqualTo("1 1 0");
        terminal.keys("q").shows("Ctrl.P pause").keys("C-c").shows("exit=0 restored");
    }

    @Test
    void solveSaysWhatItWaitsForUnlessTheOptionsNameABoard() throws IOException {
        terminal.run("kxo solve").shows("type a position").keys("C-d").shows("exit=0");
        terminal.run("clear; kxo solve --goal 4").shows("(?s)draw.*exit=0");
    }
}
