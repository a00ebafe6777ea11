package kxo.user.tools.submissions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Map.entry;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kxo.ai.external.EngineLog;
import kxo.ai.external.ProcessSpec;
import kxo.ai.external.Supervisor;
import kxo.base.Account;
import kxo.base.Failure;
import kxo.base.Lists;
import kxo.base.Text;

/**
 * Runs submissions in a sandbox. Bubblewrap (bwrap) isolates the files, network and processes, and a {@link
 * SandboxSupervisor} limits CPU time and memory.
 *
 * <p>kxo starts every external program in its own session without a terminal, and kills the program's process group on
 * exit. That group contains the sandbox's process 1, whose death kills the rest of the sandbox. Two common bwrap
 * options are therefore left out: --new-session would move the sandbox out of the group, and --die-with-parent would
 * kill the bot when the Java thread that started it ends.
 */
public final class Sandbox implements SubmissionRunner {
    static final int MAX_PROCESSES = 128;

    private static final long MB = 1 << 20;

    /** The bytes that a bot may store in /tmp. It may add the same amount to its working directory. */
    private static final long FILE_SPACE = 64 * MB;

    /** A shell command that makes the kernel's OOM killer choose a bot before kxo. */
    private static final String RAISE_OOM_SCORE = "echo 1000 >/proc/self/oom_score_adj";

    /** The bot's environment. kxo's own environment is not passed on, because it may hold secrets. */
    private static final List<Map.Entry<String, String>> ENVIRONMENT = List.of(
            entry("HOME", "/tmp"),
            entry("TMPDIR", "/tmp"),
            entry("USER", "bot"),
            entry("LOGNAME", "bot"),
            // Without these settings, Java and OpenMP would try to use the whole machine's memory and cores.
            entry(
                    "JAVA_TOOL_OPTIONS",
                    "-XX:ErgoHeapSizeLimit=512m -XX:InitialRAMPercentage=0 -XX:ActiveProcessorCount=1"),
            entry("OMP_NUM_THREADS", "1"));

    private static final List<String> WRITABLE = Text.words("--dev /dev --perms 1777 --size " + FILE_SPACE
            + " --tmpfs /tmp --perms 1777 --size " + 16 * MB + " --tmpfs /dev/shm");

    /** Makes /dev and / read-only. Both are tmpfs mounts with no size limit, so a bot could otherwise fill the RAM. */
    private static final List<String> READ_ONLY = Text.words("--remount-ro /dev --remount-ro /");

    /**
     * Options that run the bot as "nobody". They are used when kxo runs as root, because root is exempt from the limit
     * on processes. One bwrap sets up the mounts, setpriv switches the account, and a second bwrap runs the bot.
     */
    private static final List<String> AS_NOBODY =
            Text.words("--bind /proc /proc --cap-drop ALL --cap-add CAP_SETUID --cap-add CAP_SETGID"
                    + " -- setpriv --reuid=65534 --regid=65534 --clear-groups --inh-caps=-all bwrap --dev-bind / /");

    /** A shell command that lets a bot running as "nobody" open /dev/stdin, /dev/stdout and /dev/stderr. */
    private static final String SHARE_PIPES = "chmod o+rw /proc/self/fd/0 /proc/self/fd/1 /proc/self/fd/2";

    private static final List<String> NAMESPACES =
            Text.words("--unshare-all --unshare-user --disable-userns --as-pid-1 --proc /proc --remount-ro /proc");

    /** The resource limits. prlimit runs inside the user namespace, so --nproc counts only this bot's processes. */
    private static final List<String> LIMITS = Text.words("-- prlimit --core=0 --nproc=" + MAX_PROCESSES);

    /**
     * The sandbox's process 1: a shell that copies the submission into the working directory and runs the bot. The
     * shell replaces bwrap's default process 1, which would be left as a zombie when kxo runs in a container. LANG is
     * set only for the bot, because loading a locale would slow down the other commands.
     */
    private static final List<String> INIT =
            List.of("/bin/sh", "-c", "cp -RP /original/. . && LANG=C.UTF-8 \"$@\"; exit", "sh");

    private final boolean isRoot = Account.userId() == 0;
    private final SandboxMounts mounts = new SandboxMounts();
    private final CorePool cores;
    private final String searchPath;
    private final String bwrap;

    /**
     * Chooses the files that bots may see, and throws a {@link Failure} if a trial run of the sandbox fails.
     *
     * @param submissions the paths that {@code --bots} and {@code --bot} name, which are hidden from bots
     * @param outputs the files that the match writes, which are hidden from bots
     */
    public Sandbox(List<Path> submissions, List<Path> outputs) throws IOException, InterruptedException {
        List<Path> folders = InstalledPrograms.searchPath();
        // Hide the current folder and the folders that hold the bots and the output files. They may hold private files.
        List<Path> hidden = new ArrayList<>(List.of(Path.of(".")));
        submissions.forEach(
                path -> hidden.add(Files.isDirectory(path) ? path.resolve("..") : path.resolveSibling(".")));
        for (Path output : outputs) {
            hidden.addAll(List.of(output, output.resolveSibling(".")));
        }
        // Hide the home folder. An account without a home may have "/" as its home, which must not be hidden.
        Path home = Path.of(System.getProperty("user.home"));
        List<Path> forbidden = home.getNameCount() > 0 ? Lists.plus(submissions, home) : submissions;
        mounts.add(InstalledPrograms.find(folders), forbidden, hidden);
        mounts.add(InstalledPrograms.ofKxo(), submissions, hidden);
        searchPath =
                folders.stream().filter(mounts::isVisible).map(Path::toString).collect(Collectors.joining(":"));
        bwrap = folders.stream()
                .map(folder -> folder.resolve("bwrap"))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> cannotConfine(SandboxDiagnosis.NO_BWRAP))
                .toString();
        checkSandboxWorks();
        cores = new CorePool(shuffledCores());
    }

    /** Returns the usable CPU cores in random order, so that two matches on one machine don't pick the same ones. */
    private static List<Integer> shuffledCores() {
        try {
            List<Integer> allowed =
                    new ArrayList<>(Arrays.stream(LibC.allowedCores()).boxed().toList());
            Collections.shuffle(allowed);
            return allowed;
        } catch (LinkageError e) {
            throw cannotConfine(SandboxDiagnosis.NO_JNA + ": " + e.getMessage());
        }
    }

    private void checkSandboxWorks() throws InterruptedException {
        try {
            Process trial = new ProcessBuilder(command(List.of("--dir", "/original"), 0, List.of("true")))
                    .redirectErrorStream(true)
                    .start();
            String output = new String(trial.getInputStream().readAllBytes(), UTF_8);
            if (trial.waitFor() != 0) {
                throw cannotConfine(output.strip());
            }
            if (!Files.exists(Path.of("/proc/thread-self/children"))) {
                throw cannotConfine(SandboxDiagnosis.NO_CHILDREN_FILE);
            }
        } catch (IOException e) {
            throw cannotConfine(Failure.reason(e));
        }
    }

    private static Failure cannotConfine(String error) {
        return new Failure(SandboxDiagnosis.ofThisMachine().explain(error));
    }

    @Override
    public boolean canRun(Path program) {
        return mounts.isVisible(program.normalize()) && Files.isExecutable(program.normalize());
    }

    @Override
    public ProcessSpec processSpec(String name, Path folder, List<String> command, Duration timeout, EngineLog log)
            throws IOException {
        List<String> submissionMount = List.of("--ro-bind", folder.toString(), "/original");
        List<String> sandboxed = command(submissionMount, sizeInTmpfs(folder), command);
        Function<Process, Supervisor> supervisor = process -> new SandboxSupervisor(process, isRoot ? 2 : 1, cores);
        return new ProcessSpec(name, sandboxed, Optional.empty(), timeout, log, supervisor);
    }

    /** Returns the space that a copy of a folder takes in a tmpfs, which stores each file in whole pages. */
    private static long sizeInTmpfs(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            long bytes = 0;
            for (Path file : files.toList()) {
                BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class, NOFOLLOW_LINKS);
                bytes += attributes.size() + LibC.PAGE_BYTES;
            }
            return bytes;
        }
    }

    private List<String> command(List<String> submissionMount, long submissionBytes, List<String> program) {
        String setup = isRoot ? RAISE_OOM_SCORE + " && " + SHARE_PIPES : RAISE_OOM_SCORE;
        List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", setup + " && exec \"$@\"", "sh", bwrap));
        command.add("--clearenv");
        ENVIRONMENT.forEach(
                variable -> Collections.addAll(command, "--setenv", variable.getKey(), variable.getValue()));
        command.addAll(List.of("--setenv", "PATH", searchPath));
        command.addAll(WRITABLE);
        command.addAll(mounts.bwrapOptions());
        command.addAll(Text.words("--dir /proc --perms 0777 --size " + (submissionBytes + FILE_SPACE)
                + " --tmpfs /submission --chdir /submission"));
        command.addAll(submissionMount);
        command.addAll(READ_ONLY);
        if (isRoot) {
            command.addAll(AS_NOBODY);
        }
        command.addAll(NAMESPACES);
        command.addAll(LIMITS);
        command.addAll(INIT);
        command.addAll(program);
        return command;
    }
}
