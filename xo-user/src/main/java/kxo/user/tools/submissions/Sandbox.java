package kxo.user.tools.submissions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_READ;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kxo.ai.external.EngineLog;
import kxo.ai.external.ProcessSpec;
import kxo.base.Account;
import kxo.base.Failure;
import kxo.base.Text;

/**
 * Runs submissions under bubblewrap, with limits that util-linux sets.
 *
 * <p>Every outside program has a session without a terminal, and its process group is killed when kxo ends. That group
 * holds the sandbox's first process, whose death takes all the others. So bwrap gets neither --new-session, which would
 * leave the group, nor --die-with-parent, which would tie the bot to the Java thread that started it.
 */
public final class Sandbox implements Runner {
    private static final long MB = 1 << 20;

    /** Out of memory, the kernel kills a bot before kxo. */
    private static final List<String> START = Text.words("choom -n 1000 -- env -i HOME=/tmp TMPDIR=/tmp LANG=C.UTF-8");

    /** The JVM, OpenMP and malloc would size themselves by the whole machine, and break the limits on a large one. */
    private static final List<String> SMALL_MACHINE = List.of(
            "JAVA_TOOL_OPTIONS=-XX:ErgoHeapSizeLimit=512m -XX:InitialRAMPercentage=0 -XX:ActiveProcessorCount=2"
                    + " -XX:CompressedClassSpaceSize=128m",
            "OMP_NUM_THREADS=2",
            "MALLOC_ARENA_MAX=2");

    private static final List<String> WRITABLE = Text.words("--dev /dev --perms 1777 --size " + 64 * MB
            + " --tmpfs /tmp --perms 1777 --size " + 16 * MB + " --tmpfs /dev/shm");

    /** These two are folders in memory, and would have no bound. */
    private static final List<String> READ_ONLY = Text.words("--remount-ro /dev --remount-ro /");

    /** No limit on processes binds root. So root only gathers the files, and the account "nobody" does the rest. */
    private static final List<String> AS_NOBODY =
            Text.words("--bind /proc /proc --cap-drop ALL --cap-add CAP_SETUID --cap-add CAP_SETGID"
                    + " -- setpriv --reuid=65534 --regid=65534 --clear-groups --inh-caps=-all bwrap --dev-bind / /");

    private static final List<String> ALONE =
            Text.words("--unshare-all --unshare-user --disable-userns --as-pid-1 --proc /proc --remount-ro /proc");

    /** Set inside the user namespace, where --nproc counts this bot's processes and no others. */
    private static final List<String> LIMITS =
            Text.words("-- prlimit --nproc=128 --core=0 --data=" + 1024 * MB + " --as=" + 4096 * MB);

    private final boolean isRoot = Account.userId() == 0;
    private final SandboxMounts view = new SandboxMounts();
    private final String searchPath;
    private final String bwrap;

    /**
     * Checks that this machine can confine bots.
     *
     * @param outputs the files that the match writes
     */
    public Sandbox(Path submissions, List<Path> outputs) throws IOException, InterruptedException {
        List<Path> folders = Stream.of((System.getenv("PATH") + ":" + Programs.javaBin()).split(":", -1))
                .map(folder -> Path.of(folder).normalize())
                .filter(Path::isAbsolute)
                .toList();
        // The user's other files are likely to be beside those of the match.
        List<Path> hidden = new ArrayList<>(List.of(Path.of("."), submissions.resolve("..")));
        for (Path output : outputs) {
            hidden.addAll(List.of(output, output.resolveSibling(".")));
        }
        // An account without a home may have / in its place.
        Stream<Path> home =
                Stream.of(Path.of(System.getProperty("user.home"))).filter(folder -> folder.getNameCount() > 0);
        view.show(
                Programs.find(folders),
                Stream.concat(home, Stream.of(submissions)).toList(),
                hidden);
        view.show(Programs.ofKxo(), List.of(submissions), hidden);
        searchPath = folders.stream().filter(view::shows).map(Path::toString).collect(Collectors.joining(":"));
        bwrap = folders.stream()
                .map(folder -> folder.resolve("bwrap"))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> cannotConfine("bwrap is not on the PATH"))
                .toString();
        tryOut();
    }

    private void tryOut() throws InterruptedException {
        try {
            Process trial = new ProcessBuilder(command(List.of(), "true"))
                    .redirectErrorStream(true)
                    .start();
            String complaint = new String(trial.getInputStream().readAllBytes(), UTF_8);
            if (trial.waitFor() != 0) {
                throw cannotConfine(complaint.strip());
            }
        } catch (IOException e) {
            throw cannotConfine(Failure.reason(e));
        }
    }

    private static Failure cannotConfine(String cause) {
        return new Failure("this machine cannot confine the submissions (" + Text.plain(cause)
                + "). Install bubblewrap 0.8 or newer and util-linux, as with 'sudo apt install bubblewrap',"
                + " and allow bwrap to make user namespaces. --trusted runs the submissions unconfined");
    }

    @Override
    public boolean canRun(Path program) {
        return view.shows(program.normalize()) && Files.isExecutable(program.normalize());
    }

    @Override
    public ProcessSpec launch(Submission submission, Duration timeout, EngineLog log) throws IOException {
        if (isRoot && !(isOpenToAll(submission.path()) && isOpenToAll(submission.program()))) {
            throw new Failure("a match that root starts runs it as 'nobody'; run chmod -R a+rX on the submission");
        }
        List<String> ownFiles = List.of(
                "--ro-bind", submission.path().toString(), submission.isFolder() ? "/submission" : "/submission/bot");
        return new ProcessSpec(submission.name(), command(ownFiles, "/submission/bot"), Optional.empty(), timeout, log);
    }

    private static boolean isOpenToAll(Path file) throws IOException {
        return Files.getPosixFilePermissions(file).containsAll(Set.of(OTHERS_READ, OTHERS_EXECUTE));
    }

    private List<String> command(List<String> ownFiles, String program) {
        List<String> command = new ArrayList<>(START);
        command.addAll(SMALL_MACHINE);
        command.addAll(List.of("PATH=" + searchPath, bwrap));
        command.addAll(WRITABLE);
        command.addAll(view.mounts());
        command.addAll(Text.words("--dir /proc --dir /submission --chdir /submission"));
        command.addAll(ownFiles);
        command.addAll(READ_ONLY);
        if (isRoot) {
            command.addAll(AS_NOBODY);
        }
        command.addAll(ALONE);
        command.addAll(LIMITS);
        // A shell is process 1. bwrap doesn't wait for its own, and in a container each would remain as a zombie.
        command.addAll(List.of("/bin/sh", "-c", program + "; exit"));
        return command;
    }
}
