package kxo.user.tools.submissions;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import kxo.ai.external.EngineLog;
import kxo.ai.external.ProcessSpec;
import kxo.base.Lists;

/** Runs students' bots without a sandbox, with the user's own permissions, for {@code match --trusted}. */
public final class TrustedRunner implements SubmissionRunner {
    /** A shell script that runs a bot with kxo's Java on the PATH. $0 is Java's bin folder, and $@ is the command. */
    private static final String START = "PATH=$PATH:$0; exec \"$@\"";

    @Override
    public boolean canRun(Path program) {
        return Files.isExecutable(program);
    }

    @Override
    public ProcessSpec processSpec(String name, Path folder, List<String> command, Duration timeout, EngineLog log) {
        String javaBin = InstalledPrograms.javaBin().toString();
        List<String> words = Lists.concat(List.of("/bin/sh", "-c", START, javaBin), command);
        return new ProcessSpec(name, words, Optional.of(folder), timeout, log);
    }
}
