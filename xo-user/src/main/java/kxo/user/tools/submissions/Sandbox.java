package kxo.user.tools.submissions;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kxo.ai.external.EngineLog;
import kxo.ai.external.ProcessSpec;
import kxo.base.Account;
import kxo.base.Failure;
import kxo.base.Text;

/**
 * Runs submissions in a sandbox. Bubblewrap (bwrap) isolates the files, network and processes, and the util-linux tool
 * prlimit sets resource limits.
 *
 * <p>kxo starts every external program in its own session without a terminal, and kills the program's process group on
 * exit. That group contains the sandbox's process 1, whose death kills the rest of the sandbox. Two common bwrap
 * options are therefore left out: --new-session would move the sandbox out of the group, and --die-with-parent would
 * kill the bot when the Java thread that started it ends.
 */
public final class Sandbox implements SubmissionRunner {
    private static final long MB = 1 << 20;

    /** Starts the command with an empty environment. choom makes the kernel's OOM killer choose a bot before kxo. */
    private static final List<String> CLEAN_ENVIRONMENT =
            Text.words("choom -n 1000 -- env -i HOME=/tmp TMPDIR=/tmp LANG=C.UTF-8");

    /**
     * Environment variables that make the JVM, OpenMP and malloc behave as on a small machine. By default they size
     * their heaps and thread pools by the host, which would exceed the sandbox's limits on a large server.
     */
    private static final List<String> RUNTIME_SIZING = List.of(
            "JAVA_TOOL_OPTIONS=-XX:ErgoHeapSizeLimit=512m -XX:InitialRAMPercentage=0 -XX:ActiveProcessorCount=2"
                    + " -XX:CompressedClassSpaceSize=128m",
            "OMP_NUM_THREADS=2",
            "MALLOC_ARENA_MAX=2");

    private static final List<String> WRITABLE = Text.words("--dev /dev --perms 1777 --size " + 64 * MB
            + " --tmpfs /tmp --perms 1777 --size " + 16 * MB + " --tmpfs /dev/shm");

    /** Makes /dev and / read-only. Both are tmpfs mounts with no size limit, so a bot could otherwise fill the RAM. */
    private static final List<String> READ_ONLY = Text.words("--remount-ro /dev --remount-ro /");

    /**
     * Extra options that run the bot as the account "nobody" when kxo runs as root. Root would be exempt from the
     * process limit. A first bwrap sets up the mounts, setpriv switches the account, and a second bwrap runs the bot.
     */
    private static final List<String> AS_NOBODY =
            Text.words("--bind /proc /proc --cap-drop ALL --cap-add CAP_SETUID --cap-add CAP_SETGID"
                    + " -- setpriv --reuid=65534 --regid=65534 --clear-groups --inh-caps=-all bwrap --dev-bind / /");

    private static final List<String> NAMESPACES =
            Text.words("--unshare-all --unshare-user --disable-userns --as-pid-1 --proc /proc --remount-ro /proc");

    /** The resource limits. prlimit runs inside the user namespace, so --nproc counts only this bot's processes. */
    private static final List<String> LIMITS =
            Text.words("-- prlimit --nproc=128 --core=0 --data=" + 1024 * MB + " --as=" + 4096 * MB);

    private final boolean isRoot = Account.userId() == 0;
    private final SandboxMounts mounts = new SandboxMounts();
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
        // Hide the folders around the match's files, because the user probably keeps private files there.
        List<Path> hidden = new ArrayList<>(List.of(Path.of(".")));
        submissions.forEach(
                path -> hidden.add(Files.isDirectory(path) ? path.resolve("..") : path.resolveSibling(".")));
        for (Path output : outputs) {
            hidden.addAll(List.of(output, output.resolveSibling(".")));
        }
        // Hide the home folder, unless it is "/", as it may be for an account without a home.
        Stream<Path> home =
                Stream.of(Path.of(System.getProperty("user.home"))).filter(folder -> folder.getNameCount() > 0);
        mounts.add(
                InstalledPrograms.find(folders),
                Stream.concat(home, submissions.stream()).toList(),
                hidden);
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
    }

    private void checkSandboxWorks() throws InterruptedException {
        try {
            Process trial = new ProcessBuilder(command(List.of(), List.of("true")))
                    .redirectErrorStream(true)
                    .start();
            String output = new String(trial.getInputStream().readAllBytes(), UTF_8);
            if (trial.waitFor() != 0) {
                throw cannotConfine(output.strip());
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
    public ProcessSpec processSpec(String name, Path folder, List<String> command, Duration timeout, EngineLog log) {
        List<String> submissionMount = List.of("--ro-bind", folder.toString(), "/submission");
        return new ProcessSpec(name, command(submissionMount, command), Optional.empty(), timeout, log);
    }

    private List<String> command(List<String> submissionMount, List<String> program) {
        List<String> command = new ArrayList<>(CLEAN_ENVIRONMENT);
        command.addAll(RUNTIME_SIZING);
        command.addAll(List.of("PATH=" + searchPath, bwrap));
        command.addAll(WRITABLE);
        command.addAll(mounts.bwrapOptions());
        command.addAll(Text.words("--dir /proc --dir /submission --chdir /submission"));
        command.addAll(submissionMount);
        command.addAll(READ_ONLY);
        if (isRoot) {
            command.addAll(AS_NOBODY);
        }
        command.addAll(NAMESPACES);
        command.addAll(LIMITS);
        // Run a shell as process 1, in place of bwrap's own init process. bwrap never waits for that init process, so
        // it would remain as a zombie when kxo runs in a container.
        command.addAll(List.of("/bin/sh", "-c", "\"$@\"; exit", "sh"));
        command.addAll(program);
        return command;
    }
}
