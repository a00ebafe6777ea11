package kxo.user.tools.submissions;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import kxo.base.Failure;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.IOFunction;

/**
 * The folder that holds the copies of a match's submissions. Other accounts can't enter the folder, so students on a
 * shared machine can't read each other's work.
 *
 * <p>The methods are synchronized because Ctrl+C runs {@link #close} on a shutdown hook's thread, perhaps while the
 * main thread is still making a copy.
 */
public final class TemporaryFolder implements AutoCloseable {
    private final Path root;

    TemporaryFolder(Path parent) {
        try {
            root = Files.createTempDirectory(parent, "kxo-submissions-").toRealPath();
        } catch (IOException e) {
            throw Failure.cannot("create a folder for copies of the submissions in " + parent, e);
        }
    }

    /** Creates a folder that is deleted when the JVM exits. It is placed in $TMPDIR, or else in java.io.tmpdir. */
    public static TemporaryFolder deletedOnExit() {
        String chosen = System.getenv().getOrDefault("TMPDIR", "");
        TemporaryFolder folder =
                new TemporaryFolder(Path.of(chosen.isEmpty() ? System.getProperty("java.io.tmpdir") : chosen));
        Runtime.getRuntime().addShutdownHook(new Thread(folder::close));
        return folder;
    }

    /** Passes a new, empty subfolder to {@code action}. If the action fails, the subfolder is deleted at once. */
    synchronized <T> T fillSubfolder(IOFunction<Path, T> action) throws IOException {
        Path subfolder = Files.createTempDirectory(root, "");
        try {
            return action.apply(subfolder);
        } catch (IOException | Failure e) {
            PathUtils.deleteDirectory(subfolder);
            throw e;
        }
    }

    @Override
    public synchronized void close() {
        try {
            PathUtils.deleteDirectory(root);
        } catch (IOException e) {
            System.err.println("cannot delete " + root + ": " + Failure.reason(e));
        }
    }
}
