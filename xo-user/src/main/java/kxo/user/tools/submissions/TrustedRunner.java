package kxo.user.tools.submissions;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import kxo.ai.external.EngineLog;
import kxo.ai.external.ProcessSpec;

/** Runs submissions without a sandbox, with the user's own permissions, for {@code match --trusted}. */
public final class TrustedRunner implements SubmissionRunner {
    /**
     * The shell command that starts a submission. Python must not write a __pycache__ folder, because that would change
     * the submission's fingerprint, and {@code --resume} would then ignore the submission's recorded games.
     */
    private static final String START = "export PYTHONDONTWRITEBYTECODE=1; exec \"$0\"";

    @Override
    public boolean canRun(Path program) {
        return Files.isExecutable(program);
    }

    @Override
    public ProcessSpec processSpec(Submission submission, Duration timeout, EngineLog log) {
        return new ProcessSpec(
                submission.name(),
                List.of("/bin/sh", "-c", START, submission.program().toString()),
                submission.isFolder() ? Optional.of(submission.path()) : Optional.empty(),
                timeout,
                log);
    }
}
