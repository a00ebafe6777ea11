package kxo.base;

import com.sun.management.UnixOperatingSystemMXBean;
import com.sun.security.auth.module.UnixSystem;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalLong;

/** Facts about this process. Linux has them in a file, which is far quicker to read than the JDK's way is to load. */
public final class ProcessInfo {
    private ProcessInfo() {}

    public static long userId() {
        return field("/proc/self/status", "Uid:", 1).orElseGet(() -> new UnixSystem().getUid());
    }

    /** How many files and sockets this process may have open. */
    public static long descriptorLimit() {
        return field("/proc/self/limits", "Max open files", 0).orElseGet(ProcessInfo::descriptorLimitFromJdk);
    }

    private static long descriptorLimitFromJdk() {
        return ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean unix
                ? unix.getMaxFileDescriptorCount()
                : Long.MAX_VALUE;
    }

    private static OptionalLong field(String file, String label, int index) {
        try {
            for (String line : Files.readAllLines(Path.of(file), StandardCharsets.ISO_8859_1)) {
                if (line.startsWith(label)) {
                    return OptionalLong.of(Long.parseLong(
                            Text.words(line.substring(label.length())).get(index)));
                }
            }
            return OptionalLong.empty();
        } catch (IOException | NumberFormatException e) {
            return OptionalLong.empty();
        }
    }
}
