package kxo.user.tools.submissions;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import kxo.ai.AgentFactory;
import kxo.ai.Limits;
import kxo.ai.MemoryNeed;
import kxo.ai.NamedFactory;
import kxo.ai.bot.BotAgent;
import kxo.ai.catalog.Fingerprint;
import kxo.ai.external.EngineLog;
import kxo.ai.external.ProcessSpec;
import kxo.base.Failure;
import kxo.base.Lists;

/** One student's entry for {@code --bot} or {@code --bots}: a file, a folder or a zip. kxo runs only a copy of it. */
public record Submission(Path path) {
    /** A submission that is ready to play, and the {@link Fingerprint} of its files. */
    public record Prepared(AgentFactory factory, String fingerprint) {}

    /**
     * Reports that a submitted bot can't be started, for example because its interpreter is not installed. The
     * fingerprint (a hash of the bot's files) lets a resumed match recognize the bot's recorded games.
     */
    public static final class CannotStart extends Failure {
        private final String fingerprint;

        private CannotStart(Failure cause, String fingerprint) {
            super(Failure.reason(cause), cause);
            this.fingerprint = fingerprint;
        }

        public String fingerprint() {
            return fingerprint;
        }
    }

    /** Returns the submissions in the folder of {@code --bots}, sorted by name. */
    public static List<Submission> in(Path folder) {
        if (Files.isRegularFile(folder)) {
            throw new Failure("--bots needs the folder that holds the submissions, but " + folder
                    + " is a file. Unpack an archive of many submissions first, or enter one submission with --bot");
        }
        try {
            return Lists.mapped(Fingerprint.entries(folder.toRealPath()), Submission::new);
        } catch (IOException e) {
            throw Failure.cannot("read the submissions in " + folder, e);
        }
    }

    /** Returns the submission that {@code --bot} names. If the path is a symbolic link, the link is not followed. */
    public static Submission at(Path path) {
        try {
            Submission submission =
                    new Submission(Files.isSymbolicLink(path) ? path.toAbsolutePath() : path.toRealPath());
            if (Fingerprint.isSkipped(submission.name())) {
                throw new Failure("rename " + submission.path()
                        + ", because kxo skips __MACOSX and every name that starts with a dot");
            }
            return submission;
        } catch (IOException e) {
            throw Failure.cannot("read the submission " + path, e);
        }
    }

    /** Returns the player's name, which is the name of the file or folder, with its extension. */
    public String name() {
        return Objects.requireNonNullElse(path.getFileName(), path).toString();
    }

    /** Copies the submission and finds its program. A {@link Failure} tells the student what to fix. */
    public Prepared prepare(TemporaryFolder copies, SubmissionRunner runner, Duration timeout, EngineLog log) {
        if (name().contains("\uFFFD")) {
            throw new Failure("its name is not UTF-8; rename the submission");
        }
        try {
            return copies.fillSubfolder(subfolder -> {
                SubmissionCopy copy = SubmissionCopy.make(path, subfolder);
                try {
                    List<String> command = new StartCommand(copy.folder(), runner).find();
                    ProcessSpec spec = runner.processSpec(name(), copy.folder(), command, timeout, log);
                    return new Prepared(
                            new NamedFactory(name(), () -> new BotAgent(spec, Limits.NONE), true, MemoryNeed.NONE),
                            copy.fingerprint());
                } catch (Failure e) {
                    throw new CannotStart(e, copy.fingerprint());
                }
            });
        } catch (IOException e) {
            throw Failure.cannot("copy the submission", e);
        }
    }
}
