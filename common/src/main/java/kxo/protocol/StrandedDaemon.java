package kxo.protocol;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;

/** A daemon that still runs, though somebody has deleted its sockets. Its lock file has its pid. */
public final class StrandedDaemon {
    private StrandedDaemon() {}

    /** A message for the user, if this folder has such a daemon. */
    public static Optional<String> in(SocketFolder folder) {
        try {
            Optional<ProcessHandle> holder = ProcessHandle.of(
                    Long.parseLong(Files.readString(folder.lock()).strip()));
            return holder.filter(
                            process -> process.info().commandLine().orElse("").contains("kxo"))
                    .filter(process -> !Files.exists(folder.stream()) || !Files.exists(folder.control()))
                    .map(process -> "a daemon is already running in " + folder.path() + " with pid " + process.pid()
                            + ", but its sockets have been deleted; stop it with 'kill " + process.pid() + "'");
        } catch (IOException | NumberFormatException e) {
            return Optional.empty();
        }
    }
}
