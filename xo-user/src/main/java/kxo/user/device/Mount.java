package kxo.user.device;

import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.StringArray;
import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import kxo.base.Failure;

/** A folder that is mounted with FUSE. Closing it unmounts the folder. */
final class Mount implements AutoCloseable {
    private static final String INSTALL =
            "install FUSE 3, as with 'sudo apt install fuse3'. Meanwhile, 'xo-user cat' gives the same bytes";

    private final LibFuse fuse = load();
    /** C holds only the addresses of the operations and of {@code argv}, so both must stay reachable. */
    private final Operations operations;

    private final StringArray argv;
    private final Pointer session;

    /** Mounts, or refuses with a {@link Failure} that says what to do. */
    Mount(Path folder, boolean allowOther, DeviceFiles files) throws InterruptedException {
        prepare(folder);
        operations = new Operations(fuse, files);
        String[] words = {
            "xo-user", "-o", "fsname=kxo,subtype=kxo,default_permissions" + (allowOther ? ",allow_other" : "")
        };
        argv = new StringArray(words);
        Pointer created = fuse.fuse_session_new(
                Structs.arguments(words.length, argv),
                operations.table(),
                operations.table().size(),
                null);
        if (created == null
                || fuse.fuse_session_mount(created, folder.toAbsolutePath().toString()) != 0) {
            throw new Failure("cannot mount " + folder
                    + ". It takes fusermount3, and the right to open /dev/fuse; if they are missing, " + INSTALL);
        }
        session = created;
    }

    private static LibFuse load() {
        try {
            if (!Structs.fitThisPlatform()) {
                throw new Failure("mount needs Linux on x86-64 or arm64; 'xo-user cat' gives the same bytes");
            }
            return Native.load("fuse3", LibFuse.class);
        } catch (LinkageError e) {
            throw new Failure("cannot load libfuse3; " + INSTALL, e);
        }
    }

    private static void prepare(Path folder) throws InterruptedException {
        try {
            // A killed process leaves a dead mount, on which stat fails, so Java can't tell whether it exists.
            if (!Files.exists(folder) && !Files.notExists(folder)) {
                new ProcessBuilder("fusermount3", "-uzq", "--", folder.toString())
                        .inheritIO()
                        .start()
                        .waitFor();
            }
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            try (Stream<Path> contents = Files.list(folder)) {
                if (contents.findAny().isPresent()) {
                    throw new Failure(folder + " is not empty, or is already mounted; choose an empty folder");
                }
            }
        } catch (IOException e) {
            throw Failure.cannot("mount " + folder, e);
        }
    }

    /** Serves requests on this thread, until somebody unmounts the folder. */
    void serve() {
        try {
            fuse.fuse_session_loop(session);
        } finally {
            Reference.reachabilityFence(this);
        }
    }

    @Override
    public void close() {
        fuse.fuse_session_unmount(session);
    }
}
