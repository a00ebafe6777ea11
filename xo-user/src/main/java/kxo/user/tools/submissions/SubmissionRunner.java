package kxo.user.tools.submissions;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import kxo.ai.external.EngineLog;
import kxo.ai.external.ProcessSpec;

/** Decides how a submission's process is started: in a {@link Sandbox}, or directly by {@link TrustedRunner}. */
public sealed interface SubmissionRunner permits Sandbox, TrustedRunner {
    /** Returns whether a bot started by this runner could execute {@code program}, such as a script's interpreter. */
    boolean canRun(Path program);

    /**
     * Returns how to start one submission.
     *
     * @param folder a copy of the submission, in which every account may read and execute every file. Only kxo's own
     *     account may enter the folder's parents. Symbolic links in the copy may lead anywhere, so they must not be
     *     followed outside the sandbox
     * @param command the words to run with {@code folder} as the working directory, such as [python3, ./bot.py]
     */
    ProcessSpec processSpec(String name, Path folder, List<String> command, Duration timeout, EngineLog log)
            throws IOException;
}
