package kxo.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import kxo.base.Text;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How the launchers find Java, build a checkout, and keep their class archives. */
class StartUpIT {
    private static final String HOME = Text.shellWord(Installation.HOME.toString());

    @AutoClose
    private final Workspace here = new Workspace();

    /** Makes a JDK whose java runs nothing, and returns the shell commands that choose it. */
    private String shim() throws IOException {
        Files.createDirectories(here.file("shim/bin"));
        Files.writeString(here.file("shim/bin/java"), """
                #!/bin/sh
                case $* in
                    *' -version') echo 'java version "17"' ;;
                    *--list-modules) echo jdk.compiler ;;
                    *Xshare:dump*) echo dump >>dumps ;;
                esac
                """);
        return "chmod +x shim/bin/java; export JAVA_HOME=$PWD/shim; ";
    }

    /** Copies the launchers into a checkout whose mvnw only makes empty jars, and counts its runs. */
    private void fakeCheckout(String buildCommand) throws IOException {
        here.output("mkdir -p common/src/main; touch pom.xml common/pom.xml; cp -R " + HOME + "/bin .");
        Files.writeString(
                here.file("mvnw"),
                "echo noise; echo run >>runs; " + buildCommand + "; mkdir -p dist/target/kxo/lib; cd dist/target; "
                        + "touch kxo/lib/xo-user.jar kxo/lib/kxo-daemon.jar built");
    }

    @Test
    void launchersWorkThroughSymlinks() throws IOException {
        String links = "mkdir a; ln -s \"$(command -v xo-user)\" a/one; ln -s a/one two; ";
        assertThat(here.output(links + "./two --version")).isEqualTo("xo-user " + Installation.VERSION + "\n");
        for (String command : List.of("kxo", "kxo-daemon", "pbrain-kxo", "xo-user train")) {
            assertThat(here.output(command + " --version; " + command + " --help"))
                    .contains(Installation.VERSION, "Usage:");
        }
    }

    @Test
    void theFirstRunLeavesAClassArchiveForEachProgram() throws IOException {
        assertThat(Installation.FIRST_RUN)
                .startsWith("kxo: making the class archive")
                .hasLineCount(3);
        // Java 17 doesn't archive a jar's classes if the jar's path has a space, as the shared installation's path
        // does.
        here.output("tar -xzf '" + Installation.TARBALL + "'");
        assertThat(here.output("export KXO_JAVA_OPTIONS=-Xlog:class+load; for program in xo-user kxo-daemon; do "
                                + "kxo-*/bin/$program --version | grep 'kxo.options.CommandLines '; done")
                        .lines())
                .hasSize(2)
                .allMatch(line -> line.contains("shared objects file"));
    }

    @Test
    void verificationAndAddressRandomizationStayAsTheJvmHasThem() throws IOException {
        String flags = " 2>&1 | grep -E 'BytecodeVerificationRemote|ArchiveRelocationMode'";
        for (String program : List.of("xo-user", "kxo-daemon")) {
            assertThat(here.output("KXO_JAVA_OPTIONS=-XX:+PrintFlagsFinal " + program + " --version" + flags)
                            .lines())
                    .hasSize(2)
                    .allMatch(line -> line.endsWith("{default}"));
        }
    }

    @Test
    void theUsersOwnCollectorReplacesOurs() throws IOException {
        for (String variable : List.of("KXO_JAVA_OPTIONS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS")) {
            Installation.Done done =
                    here.run("export " + variable + "=-XX:+UseParallelGC; xo-user --version; kxo-daemon --version");
            assertThat(done.out().lines())
                    .containsExactly("xo-user " + Installation.VERSION, "kxo-daemon " + Installation.VERSION);
        }
    }

    @Test
    void aMissingOrOldJdkGetsOneClearLine() throws IOException {
        here.output(
                "mkdir -p old/bin; printf '#!/bin/sh\\necho java version \\\\\"1.8.0_5\\\\\" >&2\\n' >old/bin/java; chmod +x old/bin/java");
        here.output("mkdir tools; ln -s $(command -v readlink) tools");
        Map<String, String> causes = Map.of(
                "JAVA_HOME=$PWD/old",
                "is Java 8",
                "JAVA_HOME=$PWD",
                "no bin/java",
                "JAVA_HOME= PATH=$PWD/tools",
                "no java found");
        for (Map.Entry<String, String> cause : causes.entrySet()) {
            here.assertRefused(
                    "kxo=$(command -v kxo); " + cause.getKey() + " \"$kxo\"", 1, cause.getValue(), "17 or newer");
            assertThat(here.read("err")).hasLineCount(1);
        }
    }

    @Test
    void launchersThatStartTogetherAfterAKilledBuildBuildOnce() throws IOException {
        fakeCheckout("until [ -e go ]; do sleep 0.05; done");
        String java = shim();
        Process killed = here.start(java + "exec bin/xo-user");
        Workspace.eventually(() -> Files.exists(here.file("runs")));
        List<ProcessHandle> build = killed.descendants().toList();
        killed.destroyForcibly().onExit().join();
        build.forEach(ProcessHandle::destroyForcibly);

        Process launchers = here.start(java + "for i in 1 2 3 4; do bin/xo-user & done; wait");
        Workspace.eventually(() -> here.read("runs").lines().count() > 1);
        here.output("touch go");
        launchers.onExit().join();
        assertThat(here.read("runs")).as("the killed build, and one more").hasLineCount(2);
    }

    @Test
    void aChangedSourceFileCausesOneBuildEvenIfItIsDatedInTheFuture() throws IOException {
        fakeCheckout("true");
        assertThat(here.run(shim() + "bin/kxo; touch -t 209901010000 common/src/main/New.java; bin/kxo; bin/kxo")
                        .out())
                .isEmpty();
        assertThat(here.read("runs")).hasLineCount(2);
    }

    @Test
    void theArchivesAreMadeAgainOnlyForAnotherJvmJarOrFolder() throws IOException {
        here.output("mkdir -p old/lib; cp -R " + HOME + "/bin old; touch old/lib/xo-user.jar old/lib/kxo-daemon.jar");
        String java = shim();
        int dumps = 0;
        for (String change : List.of(
                "ln -s old kxo",
                "touch -t 200101010000 shim/bin/java",
                "touch -t 200101010000 old/lib/xo-user.jar",
                "mv old new; ln -sfn new kxo")) {
            here.output(java + change + "; kxo/bin/xo-user; kxo/bin/xo-user; kxo/bin/kxo-daemon");
            dumps += 2;
            assertThat(here.read("dumps")).as(change).hasLineCount(dumps);
        }
    }

    @Test
    void aDamagedArchiveIsIgnored() throws IOException {
        Path damaged = Files.copy(Installation.HOME.resolve("lib/archives/xo-user.jsa"), here.file("damaged.jsa"));
        here.output(
                "chmod u+w damaged.jsa; dd if=/dev/zero of=damaged.jsa bs=4096 seek=20 count=900 conv=notrunc 2>/dev/null");
        assertThat(here.output("KXO_JAVA_OPTIONS=-XX:SharedArchiveFile=" + damaged + " xo-user --version"))
                .isEqualTo("xo-user " + Installation.VERSION + "\n");
    }

    @Test
    void aColonInThePathIsNamed() throws IOException {
        here.assertRefused("mkdir a:b; cp -R " + HOME + "/bin a:b; a:b/bin/xo-user --version", 1, "colon");
    }

    @Test
    void theDaemonRunsUnderALimitOnVirtualMemoryAndTooLowALimitIsNamed() throws IOException {
        assumeTrue(System.getProperty("os.name").equals("Linux"), "only Linux enforces ulimit -v");
        here.serve("ulimit -v 2097152; exec kxo-daemon --delay 1");
        here.assertStreams();
        assertThat(here.output("ulimit -v 1572864; xo-user state")).isEqualTo("1 1 0\n");
        here.assertRefused("ulimit -v 1000000; xo-user state", 1, "ulimit -v");
        assertThat(here.read("out")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"-Xmx24m", "-Xms2g", "-Xmx8m"})
    void theUsersOwnHeapSizeWins(String option) throws IOException {
        assertThat(here.output("export KXO_JAVA_OPTIONS=" + option + "; xo-user --version; kxo-daemon --version"))
                .hasLineCount(2);
    }
}
