package kxo.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kxo.base.Account;
import kxo.base.Failure;
import kxo.base.Internal;
import kxo.base.UnixFiles;

/** The folder of a daemon's sockets. {@code perUser} marks a default folder, which must belong to the user. */
public record SocketFolder(Path path, boolean perUser) {
    /** Linux limits a socket's path to 108 bytes, and BSD to 104. The JDK accepts 2 bytes less than that. */
    @Internal
    public static final int MAX_SOCKET_PATH_BYTES =
            System.getProperty("os.name", "").equals("Linux") ? 106 : 102;

    public static SocketFolder named(Path path) {
        return new SocketFolder(path.toAbsolutePath(), false);
    }

    /** Returns the folders in which a client looks for a daemon, in order. A new daemon uses the first folder. */
    public static List<SocketFolder> candidates(Optional<Path> named, Map<String, String> environment) {
        Optional<Path> chosen = named.or(() -> variable(environment, "KXO_DIR"));
        if (chosen.isPresent()) {
            return List.of(named(chosen.get()));
        }
        List<SocketFolder> folders = new ArrayList<>();
        Optional<Path> runtime = variable(environment, "XDG_RUNTIME_DIR").map(Path::toAbsolutePath);
        runtime.ifPresent(parent -> folders.add(new SocketFolder(parent.resolve("kxo"), true)));
        folders.add(new SocketFolder(Path.of("/tmp/kxo-" + Account.userId()), true));
        folders.add(named(Path.of("/run/kxo")));
        return List.copyOf(folders);
    }

    private static Optional<Path> variable(Map<String, String> environment, String name) {
        String value = environment.get(name);
        return value == null || value.isBlank() ? Optional.empty() : Optional.of(Path.of(value));
    }

    public Path stream() {
        return path.resolve("kxo.sock");
    }

    public Path control() {
        return path.resolve("control.sock");
    }

    public Path play() {
        return path.resolve("play.sock");
    }

    public Path lock() {
        return path.resolve("kxo.lock");
    }

    /** Deletes this folder, with the daemon's sockets and lock file. */
    @Internal
    public void delete() throws IOException {
        for (Path file : List.of(stream(), control(), play(), lock(), path)) {
            Files.deleteIfExists(file);
        }
    }

    /** Throws a {@link Failure} if a socket's path is too long, or if a default folder is not the user's own folder. */
    @Internal
    public void check() {
        int length = control().toString().getBytes(UTF_8).length;
        if (length > MAX_SOCKET_PATH_BYTES) {
            throw new Failure("the socket path " + control() + " is too long: " + length
                    + " bytes, and the length limit is " + MAX_SOCKET_PATH_BYTES + "; choose a shorter --dir");
        }
        if (perUser && Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            String fault = Files.isSymbolicLink(path) ? "is a symlink" : isOurs() ? "" : "is owned by another user";
            if (!fault.isEmpty()) {
                throw new Failure(
                        "refusing " + path + ": it " + fault + "; remove it, or name a folder with --dir or KXO_DIR");
            }
        }
    }

    private boolean isOurs() {
        try {
            return Integer.toUnsignedLong(UnixFiles.attribute(path, "uid", LinkOption.NOFOLLOW_LINKS))
                    == Account.userId();
        } catch (IOException e) {
            throw Failure.cannot("inspect " + path, e);
        }
    }
}
