package kxo.base;

import com.sun.security.auth.module.UnixSystem;
import java.io.IOException;
import java.nio.file.Path;

/** Finds the Unix user and group of this process. */
public final class Account {
    private Account() {}

    public static long userId() {
        return id("uid", new UnixSystem().getUid());
    }

    public static long groupId() {
        return id("gid", new UnixSystem().getGid());
    }

    private static long id(String attribute, long fallback) {
        try {
            // Prefer /proc, because Java 17 reports the id 0 (root) for an account that is not in /etc/passwd.
            return Integer.toUnsignedLong(UnixFiles.attribute(Path.of("/proc/self"), attribute));
        } catch (IOException e) {
            return fallback;
        }
    }
}
