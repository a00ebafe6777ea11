package kxo.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Skips a test that mounts files if this machine doesn't permit FUSE. In CI, the test fails instead. */
final class Fuse {
    private Fuse() {}

    /** Checks what can be known before mounting. */
    static void requireDevice() {
        Installation.require("fusermount3");
        require(Files.isWritable(Path.of("/dev/fuse")), "/dev/fuse is missing, or closed to this user");
    }

    /** Checks the stderr of {@code xo-user mount}. A container may offer /dev/fuse and still forbid every mount. */
    static void requireMountPermitted(String log) {
        require(!log.contains("FUSE refused"), "FUSE is installed, but this machine doesn't permit mounting");
    }

    private static void require(boolean condition, String reason) {
        assumeTrue(condition || System.getenv("CI") != null, reason);
        assertThat(condition).as("CI must permit FUSE: " + reason).isTrue();
    }
}
