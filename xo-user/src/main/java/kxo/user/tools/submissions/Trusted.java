package kxo.user.tools.submissions;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import kxo.ai.external.EngineLog;
import kxo.ai.external.ProcessSpec;

/** Runs submissions with the user's own rights. */
public final class Trusted implements Runner {
    /** A __pycache__ would change the submission, and --resume would then set its games aside. */
    private static final String START = "export PYTHONDONTWRITEBYTECODE=1; exec \"$0\"";

    @Override
    public boolean canRun(Path program) {
        return Files.isExecutable(program);
    }

    @Override
    public ProcessSpec launch(Submission submission, Duration timeout, EngineLog log) {
        return new ProcessSpec(
                submission.name(),
                List.of("/bin/sh", "-c", START, submission.program().toString()),
                submission.isFolder() ? Optional.of(submission.path()) : Optional.empty(),
                timeout,
                log);
    }
}
