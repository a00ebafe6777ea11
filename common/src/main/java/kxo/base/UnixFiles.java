package kxo.base;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;

/** Reads Unix file attributes that the JDK's portable API omits, such as the mode and the numeric user id. */
public final class UnixFiles {
    private static final int TYPE_BITS = 0170000;
    private static final int PIPE = 0010000;
    private static final int SOCKET = 0140000;

    private UnixFiles() {}

    public static int attribute(Path path, String name, LinkOption... options) throws IOException {
        return (Integer) Files.getAttribute(path, "unix:" + name, options);
    }

    public static boolean isPipe(Path path) throws IOException {
        return (attribute(path, "mode") & TYPE_BITS) == PIPE;
    }

    public static boolean isSocket(Path path, LinkOption... options) throws IOException {
        return Files.exists(path, options) && (attribute(path, "mode", options) & TYPE_BITS) == SOCKET;
    }

    /** Returns the file's device and inode numbers, which show whether the file has been replaced. Empty if missing. */
    public static Optional<Object> identity(Path path) throws IOException {
        try {
            return Optional.ofNullable(
                    Files.readAttributes(path, BasicFileAttributes.class).fileKey());
        } catch (NoSuchFileException e) {
            return Optional.empty();
        }
    }
}
