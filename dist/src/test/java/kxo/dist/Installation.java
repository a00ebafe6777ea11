package kxo.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import kxo.json.Json;
import org.junit.jupiter.api.condition.OS;

/** The tarball, unpacked once into a folder with a space in its name, and ways to run what it holds. */
final class Installation {
    static final String VERSION = System.getProperty("kxo.version");
    static final Path TARBALL = Path.of("target", "kxo-" + VERSION + ".tar.gz").toAbsolutePath();

    /** Most of a test's programs end before much compiling could pay. */
    static final String LITTLE_JIT = "-XX:TieredStopAtLevel=1 -XX:CompileThresholdScaling=10";

    /** Goes before a command that searches for seconds. */
    static final String FULL_JIT = "KXO_JAVA_OPTIONS= ";

    static final Path HOME = unpack();

    /** What the first run printed. That run makes the class archive that all tests share. */
    static final String FIRST_RUN = printed(shell(HOME.getParent(), "kxo --version; kxo-daemon --version"));

    /** A finished command. */
    record Done(int status, String out, String err) {}

    private Installation() {}

    private static Path unpack() {
        try {
            Path folder = Files.createTempDirectory(
                    Files.createDirectories(Path.of("target", "it").toAbsolutePath()), "un packed");
            printed(new ProcessBuilder("tar", "xzf", TARBALL.toString(), "-C", folder.toString()));
            assertThat(folder.toFile().list()).containsExactly("kxo-" + VERSION);
            return folder.resolve("kxo-" + VERSION);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String printed(ProcessBuilder command) {
        try {
            Process process = command.redirectErrorStream(true).start();
            String text = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertThat(process.onExit().join().exitValue()).as(text).isZero();
            return text;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A shell script with our commands on its path. It can reach no socket but those in {@code folder}. */
    static ProcessBuilder shell(Path folder, String script) {
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", script).directory(folder.toFile());
        Map<String, String> environment = builder.environment();
        environment.keySet().removeAll(List.of("NO_COLOR", "TMUX", "NOTIFY_SOCKET"));
        environment.put("PATH", HOME.resolve("bin") + ":" + environment.get("PATH"));
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        environment.put("XDG_STATE_HOME", HOME.resolveSibling("state").toString());
        environment.put("XDG_CACHE_HOME", HOME.resolveSibling("cache").toString());
        environment.put("KXO_DIR", folder.toString());
        environment.put("LC_ALL", OS.MAC.isCurrentOs() ? "en_US.UTF-8" : "C.UTF-8");
        environment.put("KXO_JAVA_OPTIONS", LITTLE_JIT);
        return builder;
    }

    /** A command's JSON as a script would see it, without our own records. */
    static JsonNode json(String text) {
        return Json.read(text, JsonNode.class);
    }

    /** Skips a test whose tool is missing, except in CI, which must have them all. */
    static void require(String... tools) {
        for (String tool : tools) {
            boolean found = Arrays.stream(System.getenv("PATH").split(":", -1))
                    .anyMatch(folder -> Files.isExecutable(Path.of(folder, tool)));
            assumeTrue(found || System.getenv("CI") != null, tool + " is not installed");
            assertThat(found).as("CI must install " + tool).isTrue();
        }
    }
}
