package kxo.user.submissions;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import kxo.ai.outside.EngineLog;
import kxo.ai.outside.Launch;

/** A way to run submissions. */
public sealed interface Runner permits Sandbox, Trusted {
    /** Whether a bot would find this program. */
    boolean canRun(Path program);

    Launch launch(Submission submission, Duration timeout, EngineLog log) throws IOException;
}
