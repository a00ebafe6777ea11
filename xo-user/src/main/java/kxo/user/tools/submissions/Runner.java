package kxo.user.tools.submissions;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import kxo.ai.external.EngineLog;
import kxo.ai.external.ProcessSpec;

/** A way to run submissions. */
public sealed interface Runner permits Sandbox, Trusted {
    /** Whether a bot would find this program. */
    boolean canRun(Path program);

    ProcessSpec launch(Submission submission, Duration timeout, EngineLog log) throws IOException;
}
