package kxo.base;

import com.sun.security.auth.module.UnixSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Whom we run as. Linux's /proc is asked first, because Java 17 takes an account with no passwd entry for root. */
public final class Account {
    private Account() {}

    public static long userId() {
        return id("unix:uid", new UnixSystem().getUid());
    }

    public static long groupId() {
        return id("unix:gid", new UnixSystem().getGid());
    }

    private static long id(String attribute, long withoutProc) {
        try {
            return Integer.toUnsignedLong((Integer) Files.getAttribute(Path.of("/proc/self"), attribute));
        } catch (IOException e) {
            return withoutProc;
        }
    }
}
