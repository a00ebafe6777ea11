package kxo.user.tools.submissions;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import kxo.ai.AgentFactory;
import kxo.ai.Limits;
import kxo.ai.MemoryNeed;
import kxo.ai.NamedFactory;
import kxo.ai.bot.BotAgent;
import kxo.ai.external.EngineLog;
import kxo.ai.external.FirstLine;
import kxo.ai.external.ProcessSpec;
import kxo.base.Failure;
import kxo.base.Text;

/** One student's entry in the {@code --bots} folder: an executable file, or a folder with an executable named "bot". */
public record Submission(Path path) {

    /** Returns the submissions in a folder, sorted by name. Names that start with a dot are skipped. */
    public static List<Submission> in(Path folder) {
        if (Files.isRegularFile(folder)) {
            throw new Failure("--bots needs the folder that holds the submissions, but " + folder + " is a file");
        }
        try (Stream<Path> entries = Files.list(folder.toRealPath())) {
            return entries.sorted()
                    .map(Submission::new)
                    .filter(submission -> !submission.name().startsWith("."))
                    .toList();
        } catch (IOException e) {
            throw Failure.cannot("read the submissions in " + folder, e);
        }
    }

    public String name() {
        return path.getFileName().toString();
    }

    /** Checks the submission and returns a factory for its agent. A {@link Failure} tells the student what to fix. */
    public AgentFactory prepare(SubmissionRunner runner, Duration timeout, EngineLog log) {
        try {
            checkFiles();
            checkFirstLine(runner);
            ProcessSpec processSpec = runner.processSpec(this, timeout, log);
            return new NamedFactory(name(), () -> new BotAgent(processSpec, Limits.NONE), true, MemoryNeed.NONE);
        } catch (IOException e) {
            throw Failure.cannot("read the submission", e);
        }
    }

    boolean isFolder() {
        return Files.isDirectory(path, NOFOLLOW_LINKS);
    }

    Path program() {
        return isFolder() ? path.resolve("bot") : path;
    }

    private void checkFiles() throws IOException {
        Path program = program();
        if (name().contains("\uFFFD")) {
            throw new Failure("its name is not UTF-8; rename the submission");
        }
        // A broken link and a link to a file outside the submission get the same message. Different messages would tell
        // a student which files exist on this machine.
        if (Files.isSymbolicLink(program)
                && !(Files.exists(program) && program.toRealPath().startsWith(path))) {
            throw new Failure("it is a symbolic link to no file of the submission; hand in the program itself");
        }
        if (!Files.isRegularFile(program)) {
            throw new Failure(
                    isFolder()
                            ? "its folder has no file named 'bot'; give that name to the program, or to a script that starts it"
                            : "it is neither a file nor a folder");
        }
        if (!Files.isExecutable(program)) {
            throw new Failure("it is not executable; run chmod +x on "
                    + Text.shellWord(program.getFileName().toString()) + ", or unpack it if it is an archive");
        }
    }

    /**
     * Checks a script's "#!" line, to give a clearer error than the kernel's "No such file or directory" or "Exec
     * format error".
     */
    private void checkFirstLine(SubmissionRunner runner) throws IOException {
        FirstLine line = FirstLine.of(program());
        if (line.isBinary()) {
            return;
        }
        if (!line.isScript()) {
            throw new Failure("it is neither a native program nor a script; a script starts with a line such as"
                    + " #!/usr/bin/env python3, and has no byte order mark");
        }
        if (line.hasCrlf()) {
            throw new Failure(FirstLine.CRLF_REMEDY);
        }
        String interpreter = line.interpreter();
        if (interpreter.startsWith("/") && !runner.canRun(Path.of(interpreter))) {
            throw new Failure("its interpreter " + Text.quote(interpreter, FirstLine.MAX_BYTES)
                    + " is not among this machine's programs; start with a line such as #!/usr/bin/env python3");
        }
    }
}
