package kxo.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import kxo.base.Failure;
import kxo.base.Text;
import kxo.user.tools.submissions.Sandbox;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;

/** {@code match --bots}, with real programs in a real sandbox. */
class SubmissionsIT {
    private static final Path EXAMPLES = Installation.HOME.resolve("share/doc/kxo/docs/bots");
    private static final String PLAY = "exec jq --unbuffered -r 'select(.legal).legal[-1]'\n";

    @AutoClose
    private final Workspace here = new Workspace();

    /** Skips the test if bwrap is installed but not permitted, except in CI, where the sandbox must work. */
    static void requireSandbox(Workspace here) throws IOException, InterruptedException {
        Installation.require("bwrap");
        try {
            Sandbox unused = new Sandbox(List.of(Files.createDirectories(here.file("bots"))), List.of());
        } catch (Failure refusal) {
            assumeTrue(System.getenv("CI") != null, refusal.getMessage());
            throw refusal;
        }
    }

    private void submit(String name, String text) throws IOException {
        Path file = here.file("bots/" + name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
        here.output("chmod -R 755 bots");
    }

    private static String example(String name) throws IOException {
        return Files.readString(EXAMPLES.resolve(name));
    }

    @Test
    void ordinaryBotsPlayUnchangedBesideGreedyAndBrokenOnes() throws Exception {
        requireSandbox(here);
        Installation.require("jq", "python3", "cc");
        String name = "Müller, Jürgen_late=1_assignsubmission_file_李.py";
        submit("shell", example("first.sh"));
        submit(name, example("greedy.py"));
        submit("c/middle.c", example("middle.c"));
        submit("java/Careful.java", example("Careful.java"));
        String jar = Text.shellWord(Installation.HOME.resolve("lib/xo-user.jar").toString());
        // The JVM sizes itself as it would on a machine with 512 GB.
        submit("java/bot", "#!/bin/sh\nexec java -XX:MaxRAM=512g -cp " + jar + ":. Careful\n");
        here.output("cc -o bots/c/bot bots/c/middle.c && javac -cp " + jar + " bots/java/Careful.java");
        submit("broken", "#!/bin/sh\necho SyntaxError >&2\nexit 1\n");
        submit("flood", "#!/bin/sh\nhead -c 5000000 /dev/zero\n");
        submit("mac", "");
        Files.write(here.file("bots/mac"), HexFormat.of().parseHex("cffaedfe0c000001"));
        submit("confined/bot", Text.resource("/submissions/confined.py"));
        here.output("echo secret >private; ln -s $PWD/private bots/confined/link");

        Installation.Done match;
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            submit("confined/place", here.folder.path() + " " + server.getLocalPort());
            match = here.run("xo-user match --games 2 --opening 2 --threads 2 --record games --bots bots");
        }

        assertThat(match.err().lines().filter(line -> line.contains("withdrawn")))
                .satisfiesExactlyInAnyOrder(
                        line -> assertThat(line).contains("broken", "SyntaxError"),
                        line -> assertThat(line).contains("flood"),
                        line -> assertThat(line).contains("a program for macOS"));
        assertThat(match.out()).contains("shell", name, "java", "confined").doesNotContain("forfeits");
        assertThat(here.read("games").lines()).hasSize(5 * 4);
    }

    @Test
    void theStudentsCheckAcceptsTheSameSubmissionsAsGrading() throws Exception {
        requireSandbox(here);
        Installation.require("python3");
        Files.createDirectories(here.file("homework"));
        Files.writeString(
                here.file("homework/bot.py"), "\uFEFF" + example("greedy.py").replace("\n", "\r\n"));
        here.output("python3 -m zipfile -c bots/ada.zip homework");
        Files.writeString(here.file("bots/Careful-1.java"), example("Careful.java"));
        submit("unbuilt/middle.c", example("middle.c"));
        String match = "mkdir -p copies; TMPDIR=$PWD/copies xo-user match --csv --seed 1 --games 2 --opening 2 easy ";
        String firstColumns = " | cut -d, -f1,2,5 | sed 's/,[0-9.]*$//' | sort";

        assertThat(here.output(match + "--bots bots 2>/dev/null" + firstColumns))
                .contains(
                        "status,score_vs_easy",
                        "ada.zip,provisional",
                        "Careful-1.java,provisional",
                        "unbuilt,withdrawn")
                .isEqualTo(here.output(
                        match + "--bot bots/ada.zip --bot bots/Careful-1.java --bot bots/unbuilt/ 2>/dev/null"
                                + firstColumns));
        assertThat(here.file("copies")).isEmptyDirectory();
    }

    @Test
    void theCopiesAreDeletedWhenAMatchIsStoppedDuringTheTrialMoves() throws Exception {
        submit("silent.sh", "touch " + Text.shellWord(here.file("started").toString()) + "; exec sleep 100\n");
        Files.createDirectory(here.file("copies"));
        Process match = here.start("TMPDIR=$PWD/copies exec xo-user match --trusted --bots bots random");
        Workspace.eventually(() -> Files.exists(here.file("started")));

        here.signal(match.pid(), "TERM");

        assertThat(match.waitFor()).isEqualTo(143);
        assertThat(here.file("copies")).isEmptyDirectory();
    }

    @Test
    void nothingOutlivesAKilledMatch() throws Exception {
        requireSandbox(here);
        submit("stubborn", "#!/bin/sh\nsetsid sleep 100 &\nexec sleep 100\n");
        Process match = here.start("TMPDIR=$PWD exec xo-user match --move-timeout 60000 --bots bots random");
        Workspace.eventually(() -> match.descendants()
                        .filter(process -> process.info().command().orElse("").endsWith("/sleep"))
                        .count()
                == 2);
        List<ProcessHandle> started = match.descendants().toList();

        match.destroyForcibly();

        // A zombie has no command.
        Workspace.eventually(() ->
                started.stream().allMatch(process -> process.info().command().isEmpty()));
    }

    @Test
    void aMachineThatCannotConfineRunsOnlyTrustedBotsAndLeavesThemUnchanged() throws IOException {
        Installation.require("jq", "python3");
        submit(".tools/bwrap", "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2\nexit 1\n");
        submit("a=b", "#!/bin/sh\n" + PLAY);
        submit("ada/greedy.py", example("greedy.py"));
        submit("ada/bot", "#!/usr/bin/env python3\nimport runpy\nrunpy.run_module('greedy', run_name='__main__')\n");
        String match = "unset PYTHONDONTWRITEBYTECODE; PATH=$PWD/bots/.tools:$PATH xo-user match --games 2 --bots bots";

        here.assertRefused(match, 1, OS.LINUX.isCurrentOs() ? "AppArmor" : "needs Linux", "--trusted");
        assertThat(here.run(match + " --trusted").status()).isZero();
        assertThat(here.file("bots/ada/__pycache__")).doesNotExist();
    }
}
