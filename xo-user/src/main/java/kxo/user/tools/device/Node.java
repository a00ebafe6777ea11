package kxo.user.tools.device;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import kxo.base.Account;
import kxo.base.UnixFiles;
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

    /** The values that {@code stat} reports for a file. The kernel itself checks access against the mode. */
    record Attributes(long inode, int uid, int gid, int mode) {}

    final String fileName;

    Node(String fileName) {
        this.fileName = fileName;
    }

    static Node of(long inode) {
        return values()[(int) inode - 1];
    }

    /** Returns this node's inode number. FUSE requires the root folder to be inode 1, so FOLDER is declared first. */
    private long inode() {
        return List.of(values()).indexOf(this) + 1L;
    }

    /** Derives the attributes from the daemon's matching socket, so the same users can use the file and the socket. */
    Attributes attributes(SocketFolder daemon) throws IOException {
        Path source = switch (this) {
            case FOLDER -> daemon.path();
            case KXO, INIT_STATE -> daemon.stream();
            case STATE -> daemon.control();
        };
        int permissions = UnixFiles.attribute(source, "mode");
        int writers = permissions & WRITE_BITS;
        // Users who may write to the socket can connect to it, so they get permission to read the file.
        int readers = writers << 1;
        int mode = switch (this) {
            case FOLDER -> DIRECTORY | (permissions & 0555);
            case KXO, INIT_STATE -> REGULAR | readers;
            case STATE -> REGULAR | writers | readers | (isWorldWritable(daemon.play()) ? 0444 : 0);
        };
        return new Attributes(inode(), UnixFiles.attribute(source, "uid"), UnixFiles.attribute(source, "gid"), mode);
    }

    /** Returns the attributes to use while no daemon runs. The files then hold no data, so everyone may read them. */
    Attributes attributesWithoutDaemon() {
        int mode = this == FOLDER ? DIRECTORY | 0555 : REGULAR | (this == STATE ? 0644 : 0444);
        return new Attributes(inode(), (int) Account.userId(), (int) Account.groupId(), mode);
    }

    private static boolean isWorldWritable(Path socket) throws IOException {
        return Files.exists(socket) && (UnixFiles.attribute(socket, "mode") & WRITE_BITS) == WRITE_BITS;
    }
}
