package kxo.base;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** Distinguishes named pipes and sockets, which the JDK's file attributes both report as "other". */
public enum FileType {
    PIPE,
    SOCKET,
    SOMETHING_ELSE;

    private static final int TYPE_BITS = 0170000;
    private static final int PIPE_BITS = 0010000;
    private static final int SOCKET_BITS = 0140000;

    public static FileType of(Path path, LinkOption... options) throws IOException {
        return switch ((Integer) Files.getAttribute(path, "unix:mode", options) & TYPE_BITS) {
            case PIPE_BITS -> PIPE;
            case SOCKET_BITS -> SOCKET;
            default -> SOMETHING_ELSE;
        };
    }
}
