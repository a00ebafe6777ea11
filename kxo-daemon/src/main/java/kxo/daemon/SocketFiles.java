package kxo.daemon;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import kxo.base.Failure;
import kxo.base.UnixFiles;
import kxo.daemon.net.Server;
import kxo.protocol.Client;
import kxo.protocol.SocketFolder;
import kxo.protocol.StrandedDaemon;
import org.jspecify.annotations.Nullable;

/**
 * Locks the socket folder, so that only one daemon uses it, and creates and removes the socket files there.
 *
 * <p>The kernel releases the lock when the process dies, even after SIGKILL. The lock file is never deleted, because
 * two daemons could then lock two different files with the same name.
 *
 * <p>While all the sockets are bound, the lock file contains the daemon's pid, which {@link StrandedDaemon} reads.
 */
final class SocketFiles implements Closeable {
    private final SocketFolder folder;
    private final FileChannel lock;
    private final boolean temporary;
    private final Map<Path, Optional<Object>> bound = new HashMap<>();

    private SocketFiles(SocketFolder folder, FileChannel lock, boolean temporary) {
        this.folder = folder;
        this.lock = lock;
        this.temporary = temporary;
    }

    /** Creates and locks the folder. If the folder is in use, {@code orPrivate} allows a temporary folder instead. */
    static SocketFiles claim(SocketFolder folder, boolean orPrivate) {
        try {
            SocketFiles files = tryClaim(folder, false);
            if (files == null && orPrivate) {
                files = tryClaim(SocketFolder.named(Files.createTempDirectory(Path.of("/tmp"), "kxo-")), true);
            }
            if (files == null) {
                String running = "a daemon is already running in " + folder.path() + "; stop it";
                throw new Failure(StrandedDaemon.in(folder).orElse(running) + ", or choose another folder with --dir");
            }
            return files;
        } catch (IOException e) {
            String problem = "cannot use the folder " + folder.path() + ": " + Failure.reason(e);
            throw new Failure(problem + "; choose another with --dir", e);
        }
    }

    private static @Nullable SocketFiles tryClaim(SocketFolder folder, boolean temporary) throws IOException {
        folder.check();
        create(folder);
        FileChannel lock = FileChannel.open(
                folder.lock(),
                Set.of(StandardOpenOption.CREATE, StandardOpenOption.WRITE, NOFOLLOW_LINKS),
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        Path control = folder.control();
        // The lock alone is not enough, because systemd listens for a socket-activated daemon without taking the lock.
        if (lock.tryLock() == null || (UnixFiles.isSocket(control, NOFOLLOW_LINKS) && Client.isListening(control))) {
            lock.close();
            return null;
        }
        lock.truncate(0);
        removeStaleSockets(folder);
        return new SocketFiles(folder, lock, temporary);
    }

    private static void create(SocketFolder folder) throws IOException {
        if (!Files.isDirectory(folder.path())) {
            var mode = PosixFilePermissions.fromString(folder.perUser() ? "rwx------" : "rwxr-xr-x");
            Files.createDirectories(folder.path(), PosixFilePermissions.asFileAttribute(mode));
            folder.check();
            Files.setPosixFilePermissions(folder.path(), mode);
        }
        folder.check();
    }

    private static void removeStaleSockets(SocketFolder folder) throws IOException {
        List<Path> sockets = List.of(folder.stream(), folder.play(), folder.control());
        for (Path socket : sockets) {
            if (Files.exists(socket, NOFOLLOW_LINKS) && !UnixFiles.isSocket(socket, NOFOLLOW_LINKS)) {
                throw new Failure(
                        socket + " exists and is not a socket; move it away, or choose another folder with --dir");
            }
        }
        for (Path socket : sockets) {
            Files.deleteIfExists(socket);
        }
    }

    SocketFolder listen(Server server) {
        try {
            bind(server, folder.stream(), "rw-rw-rw-");
            bind(server, folder.play(), "rw-rw-rw-");
            // control.sock is bound last, because clients take it as the sign that the daemon is ready.
            bind(server, folder.control(), "rw-rw----");
            lock.write(US_ASCII.encode(ProcessHandle.current().pid() + "\n"));
            return folder;
        } catch (IOException e) {
            throw Failure.cannot("listen in " + folder.path(), e);
        }
    }

    private void bind(Server server, Path socket, String mode) throws IOException {
        server.listen(socket);
        bound.put(socket, UnixFiles.identity(socket));
        Files.setPosixFilePermissions(socket, PosixFilePermissions.fromString(mode));
    }

    /**
     * Removes the socket files, unless another daemon has replaced them. Call this method while the sockets are open.
     * Once they are closed, another daemon's file could reuse an inode number and be removed by mistake.
     */
    void unlink() throws IOException {
        lock.truncate(0);
        for (Map.Entry<Path, Optional<Object>> socket : bound.entrySet()) {
            // A different inode number means that another daemon has replaced the file.
            if (UnixFiles.identity(socket.getKey()).equals(socket.getValue())) {
                Files.deleteIfExists(socket.getKey());
            }
        }
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            if (temporary) {
                folder.delete();
            }
        }
    }
}
