package kxo.user.tools.submissions;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import kxo.ai.external.EngineLog;
import kxo.ai.external.ProcessSpec;

/** Decides how a submission's process is started: in a {@link Sandbox}, or directly by {@link TrustedRunner}. */
public sealed interface SubmissionRunner permits Sandbox, TrustedRunner {
    /** Returns whether a bot started by this runner could execute {@code program}, such as a script's interpreter. */
    boolean canRun(Path program);

    ProcessSpec processSpec(Submission submission, Duration timeout, EngineLog log) throws IOException;
}
