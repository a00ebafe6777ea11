package kxo.base;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** An expected failure. Its message gives the cause and the remedy, and is shown without a stack trace. */
public class Failure extends RuntimeException {
    public Failure(String message) {
        super(message);
    }

    public Failure(String message, Throwable cause) {
        super(message, cause);
    }

    /** A failure that reads "cannot ACTION: cause". */
    @Internal
    public static Failure cannot(String action, IOException cause) {
        return new Failure("cannot " + action + ": " + reason(cause), cause);
    }

    /** Whether the heap ran out. The JDK wraps that error when it strikes a future or the linking of a lambda. */
    @Internal
    public static boolean isOutOfMemory(Throwable thrown) {
        Throwable cause = thrown.getCause();
        return thrown instanceof OutOfMemoryError
                || (!(thrown instanceof Failure) && cause != null && isOutOfMemory(cause));
    }

    /** The cause in a few words. The JDK's own message is often just the path. */
    @Internal
    public static String reason(Throwable cause) {
        if (isOutOfMemory(cause)) {
            return "out of memory: the Java heap is " + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MB; raise -Xmx in KXO_JAVA_OPTIONS, or lower the agent's memory=";
        }
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (cause instanceof FileAlreadyExistsException) {
            return "another file is in the way";
        }
        String reason = cause instanceof FileSystemException files ? files.getReason() : cause.getMessage();
        return reason == null ? cause.getClass().getSimpleName() : reason;
    }
}
