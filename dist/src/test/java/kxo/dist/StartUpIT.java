package kxo.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import kxo.base.Text;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How the launchers find Java, build a checkout, and keep their class archives. */
class StartUpIT {
    @AutoClose
    private final Workspace here = new Workspace();

    /** Makes a JDK whose java runs nothing, and returns the shell commands that choose it. */
    private String shim() throws IOException {
        Files.createDirectories(here.file("shim/bin"));
        Files.writeString(here.file("shim/bin/java"), """
                #!/bin/sh
                case $1 in
                    -XshowSettings:properties) echo "java.home = $CHOSEN" ;;
                    -version) echo 'java version "17"' ;;
                    --list-modules) echo jdk.compiler ;;
                esac
                """);
        return "chmod +x shim/bin/java; export JAVA_HOME=$PWD/shim; ";
    }

    @Test
    void launchersWorkThroughSymlinksAndWithoutACache() throws IOException {
        String links = "mkdir a; ln -s \"$(command -v xo-user)\" a/one; ln -s a/one two; ";
        assertThat(here.output(links + "XDG_CACHE_HOME=/dev/null ./two --version"))
                .isEqualTo("xo-user " + Installation.VERSION + "\n");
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
        assertThat(here.output("ls \"$XDG_CACHE_HOME\"/kxo/*/*.jsa"))
                .containsPattern("classes-[0-9]+/kxo-daemon.jsa")
                .containsPattern("classes-[0-9]+/xo-user.jsa");
    }

    @Test
    void verificationAndAddressRandomizationStayAsTheJvmHasThem() throws IOException {
        String flags = " | grep -E 'BytecodeVerificationRemote|ArchiveRelocationMode'";
        for (String program : List.of("xo-user", "kxo-daemon")) {
            assertThat(here.output("KXO_JAVA_OPTIONS=-XX:+PrintFlagsFinal " + program + " --version" + flags)
                            .lines())
                    .hasSize(2)
                    .allMatch(line -> line.endsWith("{default}"));
        }
    }

    @Test
    void anInterruptedFirstRunLeavesNothingBehindOnceAnotherHasRun() throws IOException {
        Process first = here.start("XDG_CACHE_HOME=$PWD exec xo-user --version");
        Workspace.eventually(() -> Files.exists(here.file("kxo/draft." + first.pid() + "/xo-user.loaded")));
        List<ProcessHandle> children = first.descendants().toList();
        first.destroyForcibly().onExit().join();
        children.forEach(ProcessHandle::destroyForcibly);
        assertThat(here.output(shim() + "XDG_CACHE_HOME=$PWD xo-user; ls kxo")).matches("classes-[0-9]+\n");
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
        Map<String, String> causes = Map.of(
                "JAVA_HOME=$PWD/old",
                "is Java 8",
                "JAVA_HOME=$PWD",
                "no bin/java",
                "JAVA_HOME= PATH=$PWD",
                "no java found");
        for (Map.Entry<String, String> cause : causes.entrySet()) {
            here.assertRefused(
                    "kxo=$(command -v kxo); " + cause.getKey() + " \"$kxo\"", 1, cause.getValue(), "17 or newer");
            assertThat(here.read("err")).hasLineCount(1);
        }
    }

    /** A checkout whose mvnw only copies the jars in, and counts its runs. */
    @Test
    void twoLaunchersAtOnceBuildOnceAndAChangeBuildsAgain() throws IOException {
        String home = Text.shellWord(Installation.HOME.toString());
        here.output("mkdir -p common/src/main target; touch pom.xml common/pom.xml; cp -R " + home
                + "/bin .; ln -s 2147483646 target/build.lock");
        Files.writeString(
                here.file("mvnw"),
                "echo noise; echo run >>runs; mkdir -p dist/target/kxo; cp -Rp " + home
                        + "/lib dist/target/kxo; touch dist/target/built");
        Installation.Done both = here.run(
                "export XDG_CACHE_HOME=/dev/null; bin/xo-user --version & bin/kxo-daemon --version; wait; bin/kxo --version");
        assertThat(both.out().lines().map(line -> line.split(" ", 2)[0]))
                .containsExactlyInAnyOrder("xo-user", "kxo-daemon", "kxo");
        assertThat(here.read("runs")).hasLineCount(1);
        here.run(shim()
                + "export XDG_CACHE_HOME=$PWD; touch -t 209901010000 common/src/main/New.java; bin/kxo; bin/kxo");
        assertThat(here.read("runs")).hasLineCount(2);
    }

    @Test
    void aDamagedArchiveIsMadeAnew() throws IOException {
        String cache = "export XDG_CACHE_HOME=$PWD; ";
        String sharing = "KXO_JAVA_OPTIONS=-Xshare:on xo-user --version";
        here.output(
                "cp -Rp \"$XDG_CACHE_HOME/kxo\" .; for archive in kxo/*/xo-user.jsa; do cp -p $archive bad; chmod u+w bad; "
                        + "dd if=/dev/zero of=bad bs=4096 seek=20 count=900 conv=notrunc status=none; touch -r $archive bad; cp -pf bad $archive; done");
        assertThat(here.output(cache + sharing + "; cmp -s bad kxo/*/xo-user.jsa || ls kxo/*"))
                .contains("xo-user.jsa");
    }

    @Test
    void aShimIsAskedWhichJavaItRuns() throws IOException {
        assertThat(here.output(shim()
                        + "export XDG_CACHE_HOME=$PWD; CHOSEN=a xo-user; CHOSEN=a xo-user; CHOSEN=b xo-user; ls kxo"))
                .hasLineCount(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-Xmx24m", "-Xms2g", "-Xmx8m"})
    void theUsersOwnHeapSizeWins(String option) throws IOException {
        assertThat(here.output("export KXO_JAVA_OPTIONS=" + option + "; xo-user --version; kxo-daemon --version"))
                .hasLineCount(2);
    }
}
