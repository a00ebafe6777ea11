package kxo.user.tools.device;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import kxo.base.Account;
import kxo.protocol.SocketFolder;

/** The mounted folder and its three files, with their names, owners and modes. */
enum Node {
    FOLDER("."),
    KXO("kxo"),
    STATE("kxo_state"),
    INIT_STATE("initstate");

    private static final int DIRECTORY = 0040000;
    private static final int REGULAR = 0100000;
    private static final int WRITE_BITS = 0222;

    /** What {@code stat} reports. The kernel enforces the mode. */
    record Attributes(long inode, int uid, int gid, int mode) {}

    final String fileName;

    Node(String fileName) {
        this.fileName = fileName;
    }

    static Node of(long inode) {
        return values()[(int) inode - 1];
    }

    /** FUSE numbers the root folder 1. */
    private long inode() {
        return List.of(values()).indexOf(this) + 1L;
    }

    /**
     * Copies the owner and rights of the socket that this node stands for. Connecting to a socket needs the right to
     * write it, so the socket's write bits become the file's read bits.
     */
    Attributes attributes(SocketFolder daemon) throws IOException {
        Path original = switch (this) {
            case FOLDER -> daemon.path();
            case KXO, INIT_STATE -> daemon.stream();
            case STATE -> daemon.control();
        };
        int rights = unixAttribute(original, "mode");
        int writers = rights & WRITE_BITS;
        int readers = writers << 1;
        int mode = switch (this) {
            case FOLDER -> DIRECTORY | (rights & 0555);
            case KXO, INIT_STATE -> REGULAR | readers;
            case STATE -> REGULAR | writers | readers | (isOpenToAll(daemon.play()) ? 0444 : 0);
        };
        return new Attributes(inode(), unixAttribute(original, "uid"), unixAttribute(original, "gid"), mode);
    }

    /** With no daemon the files give access to nothing, so anyone may try them. */
    Attributes attributesWithoutDaemon() {
        int mode = this == FOLDER ? DIRECTORY | 0555 : REGULAR | (this == STATE ? 0644 : 0444);
        return new Attributes(inode(), (int) Account.userId(), (int) Account.groupId(), mode);
    }

    private static boolean isOpenToAll(Path socket) throws IOException {
        return Files.exists(socket) && (unixAttribute(socket, "mode") & WRITE_BITS) == WRITE_BITS;
    }

    private static int unixAttribute(Path path, String name) throws IOException {
        return (Integer) Files.getAttribute(path, "unix:" + name);
    }
}
