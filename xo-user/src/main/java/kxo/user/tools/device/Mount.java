package kxo.user.tools.device;

import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.StringArray;
import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import kxo.base.Failure;
import kxo.user.tools.jna.JnaSetup;

/** A folder that is mounted with FUSE. Closing it unmounts the folder. */
final class Mount implements AutoCloseable {
    private static final String USE_CAT = "'xo-user cat' gives the same bytes";

    private final LibFuse fuse = load();
    private final Pointer session;

    // These two fields keep the garbage collector from freeing memory that libfuse points to.
    private final Operations operations;
    private final StringArray argv;

    /** Mounts the folder, or throws a {@link Failure} that tells the user how to fix the problem. */
    Mount(Path folder, boolean allowOther, DeviceFiles files) throws InterruptedException {
        prepare(folder);
        operations = new Operations(fuse, files);
        String options = "fsname=kxo,subtype=kxo,default_permissions" + (allowOther ? ",allow_other" : "");
        String[] args = {"xo-user", "-o", options};
        argv = new StringArray(args);
        Memory table = operations.table;
        Pointer created = fuse.fuse_session_new(Structs.arguments(args.length, argv), table, table.size(), null);
        if (created == null || fuse.fuse_session_mount(created, folder.toString()) != 0) {
            throw new Failure("cannot mount " + folder + ": " + mountFailureAdvice(allowOther));
        }
        session = created;
    }

    private static LibFuse load() {
        try {
            if (!Structs.fitThisPlatform()) {
                throw new Failure("mount needs Linux on x86-64 or arm64; " + USE_CAT);
            }
            JnaSetup.useUnpackedLibrary();
            return Native.load("fuse3", LibFuse.class);
        } catch (LinkageError e) {
            String advice = "libfuse3; install FUSE 3, as with 'sudo apt install fuse3'. Meanwhile, " + USE_CAT;
            throw new Failure("cannot load " + (Failure.reason(e).contains("'fuse3'") ? advice : "JNA: " + e), e);
        }
    }

    private static void prepare(Path folder) throws InterruptedException {
        try {
            if (isStaleMount(folder)) {
                ProcessBuilder unmount = new ProcessBuilder("fusermount3", "-uzq", folder.toString());
                unmount.start().waitFor();
            }
            try (Stream<Path> contents = Files.list(Files.createDirectories(folder))) {
                if (contents.findAny().isPresent()) {
                    throw new Failure(folder + " is not empty, or is already mounted; choose an empty folder");
                }
            }
        } catch (IOException e) {
            throw Failure.cannot("mount " + folder, e);
        }
    }

    /** Returns whether a killed process has left its FUSE mount on the folder. */
    private static boolean isStaleMount(Path folder) {
        try {
            Files.getLastModifiedTime(folder);
            return false;
        } catch (IOException e) {
            // On a stale mount, stat fails with ENOTCONN, for which Java has no specific subclass.
            return e.getClass() == FileSystemException.class;
        }
    }

    /** Returns advice for a failed mount. libfuse prints the cause on stderr, but doesn't return it to the caller. */
    private static String mountFailureAdvice(boolean allowOther) {
        if (!Files.isWritable(Path.of("/dev/fuse"))) {
            return "/dev/fuse is missing, or you may not write to it. Meanwhile, " + USE_CAT;
        }
        return "FUSE refused, for the reason above. "
                + (allowOther
                        ? "Unless you are root, --allow-other needs the line user_allow_other in /etc/fuse.conf"
                        : "It needs a folder that you may write to, and fusermount3 from the package fuse3");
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
