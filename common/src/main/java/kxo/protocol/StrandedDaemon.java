package kxo.protocol;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;

/** Detects a daemon that no client can reach, because its socket files were deleted while it was running. */
public final class StrandedDaemon {
    private StrandedDaemon() {}

    /** Returns a message with the stranded daemon's pid, or nothing if the folder has no such daemon. */
    public static Optional<String> in(SocketFolder folder) {
        try {
            String pid = Files.readString(folder.lock());
            boolean hasSockets = Files.exists(folder.stream()) && Files.exists(folder.control());
            // Read the pid again. A daemon that is shutting down normally erases its pid before it deletes its sockets.
            if (hasSockets || !pid.equals(Files.readString(folder.lock()))) {
                return Optional.empty();
            }
            return ProcessHandle.of(Long.parseLong(pid.strip()))
                    .filter(process -> process.info().commandLine().orElse("").contains("kxo"))
                    .map(process -> "a daemon is already running in " + folder.path() + " with pid " + process.pid()
                            + ", but its sockets have been deleted; stop it with 'kill " + process.pid() + "'");
        } catch (IOException | NumberFormatException e) {
            return Optional.empty();
        }
    }
}
