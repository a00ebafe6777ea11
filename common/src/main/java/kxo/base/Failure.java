package kxo.base;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/**
 * An expected failure, such as a missing file. The message gives the cause and the remedy, and commands print it
 * without a stack trace.
 */
public class Failure extends RuntimeException {
    public Failure(String message) {
        super(message);
    }

    public Failure(String message, Throwable cause) {
        super(message, cause);
    }

    /** Returns a failure with the message "cannot ACTION: reason", as in "cannot read a.txt: permission denied". */
    @Internal
    public static Failure cannot(String action, IOException cause) {
        return new Failure("cannot " + action + ": " + reason(cause), cause);
    }

    /** Returns whether the throwable is an {@link OutOfMemoryError} or wraps one. */
    @Internal
    public static boolean isOutOfMemory(Throwable thrown) {
        // An OutOfMemoryError arrives wrapped if it occurs in a Future's task, or while the JVM links a lambda.
        Throwable cause = thrown.getCause();
        return thrown instanceof OutOfMemoryError
                || (!(thrown instanceof Failure) && cause != null && isOutOfMemory(cause));
    }

    /** Describes an exception briefly for users. The JDK's message for a file error is often only a path. */
    @Internal
    public static String reason(Throwable cause) {
        if (cause instanceof OutOfMemoryError
                && String.valueOf(cause.getMessage()).contains("native thread")) {
            return "cannot start a thread; raise the limit that 'ulimit -u' or 'ulimit -v' shows";
        }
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
