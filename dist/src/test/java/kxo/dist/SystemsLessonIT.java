package kxo.dist;

import static kxo.dist.Workspace.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/**
 * Follows docs/systems.md as a student would. The language of each code block says what to do with the block:
 *
 * <ul>
 *   <li>{@code sh} is a command that keeps running: the daemon, or a command that runs until the end of its step.
 *   <li>{@code console} has commands that finish, each followed by its output.
 *   <li>{@code text} has lines that the step's trace must print.
 * </ul>
 */
class SystemsLessonIT {
    private static final Pattern BLOCK = Pattern.compile("```(\\w*)\n(.*?)```", Pattern.DOTALL);
    private static final Pattern COMMAND_AND_OUTPUT = Pattern.compile("\\$ (.*)\n((?:[^$].*\n)*)");
    private static final Pattern LARGE_BYTE_COUNT = Pattern.compile("^[1-9]\\d{3,}$");

    @AutoClose
    private final Workspace here = new Workspace();

    private final List<Process> running = new ArrayList<>();

    /** How much of the trace came before the student's own commands. */
    private int traceStart;

    @Test
    void eachStepPrintsWhatTheLessonShows() throws IOException {
        Installation.require("od", "socat", "jq", "grep", "head", "wc");
        String lesson = Files.readString(Installation.HOME.resolve("share/doc/kxo/docs/systems.md"));
        List<String> sections = List.of(lesson.split("\n## ", -1));

        assertThat(sections).hasSizeGreaterThan(1);
        here.serve("exec " + blocks(sections.get(0)).get(0).group(2));
        for (String step : sections.subList(1, sections.size())) {
            follow(step);
        }
    }

    private static List<MatchResult> blocks(String section) {
        return BLOCK.matcher(section).results().toList();
    }

    private void follow(String step) throws IOException {
        assertThat(blocks(step)).isNotEmpty();
        for (MatchResult block : blocks(step)) {
            switch (block.group(1)) {
                case "sh" -> start(block.group(2).strip());
                case "console" -> runAndCompare(block.group(2));
                case "text" -> awaitInTrace(block.group(2));
                default -> throw new AssertionError("a block of an unknown kind: " + block.group());
            }
        }
        pressCtrlC();
    }

    private void start(String command) throws IOException {
        if (!command.startsWith("xo-user trace")) {
            running.add(here.start(command));
            return;
        }
        Files.writeString(here.file("trace"), "");
        running.add(here.start(command + " >>trace"));
        // The trace prints nothing when it connects, so play moves until it shows one.
        eventually(() -> {
            try (InputStream frames = here.client.frames()) {
                frames.readNBytes(3 * 66);
            }
            return !here.read("trace").isEmpty();
        });
        awaitNoReaders();
        traceStart = here.read("trace").length();
    }

    private void runAndCompare(String block) throws IOException {
        List<MatchResult> commands = COMMAND_AND_OUTPUT.matcher(block).results().toList();
        assertThat(commands).isNotEmpty();
        for (MatchResult command : commands) {
            int readers = here.status().readers();
            assertThat(comparable(here.output(command.group(1))))
                    .as(command.group(1))
                    .isEqualTo(comparable(command.group(2)));
            // A reader that the daemon still counts would keep the games running during the next command.
            eventually(() -> here.status().readers() <= readers);
        }
    }

    /** Two search threads may log in either order, so the order of their lines is not checked. */
    private void awaitInTrace(String block) {
        List<String> shown = comparable(block);
        List<String> ordered =
                shown.stream().filter(line -> !line.contains("search-N")).toList();
        await().atMost(Workspace.TIMEOUT).untilAsserted(() -> {
            List<String> trace = comparable(here.read("trace").substring(traceStart));
            assertThat(trace).containsAll(shown);
            if (!ordered.isEmpty()) {
                assertThat(trace).containsSubsequence(ordered);
            }
        });
    }

    private void pressCtrlC() {
        for (Process process : running) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly().onExit().join();
        }
        running.clear();
        awaitNoReaders();
    }

    private void awaitNoReaders() {
        eventually(() -> here.status().readers() == 0);
    }

    /** Removes what differs between runs: times, padding, which thread searched, and the exact size of the JSON. */
    private static List<String> comparable(String output) {
        return output.lines()
                .map(line -> line.strip()
                        .replaceAll("\\s+", " ")
                        .replaceAll("^\\[ ?[\\d.]+]", "[TIME]")
                        .replaceAll("[\\d,]+\\.\\d+ ms", "TIME")
                        .replaceAll("search-[12]\\b", "search-N"))
                .map(line -> LARGE_BYTE_COUNT
                        .matcher(line)
                        .replaceAll(count -> Math.round(Long.parseLong(count.group()) / 1000.0) + " kB"))
                .toList();
    }
}
