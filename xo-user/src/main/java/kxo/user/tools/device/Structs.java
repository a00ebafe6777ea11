package kxo.user.tools.device;

import com.sun.jna.Memory;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import java.time.Instant;
import kxo.user.tools.device.Node.Attributes;

/** Reads and writes libfuse's C structs, using their field offsets on 64-bit Linux. */
final class Structs {
    /** The size of {@code struct stat} in bytes. The size and the field offsets differ between x86-64 and arm64. */
    private static final int STAT_SIZE = Platform.isIntel() ? 144 : 128;

    private static final int ST_INO = 8;
    private static final int ST_MODE = Platform.isIntel() ? 24 : 16;
    private static final int ST_NLINK = Platform.isIntel() ? 16 : 20;
    private static final int ST_UID = Platform.isIntel() ? 28 : 24;
    private static final int ST_GID = ST_UID + 4;
    private static final int[] ST_TIMES = {72, 88, 104};

    /** The byte offset of the {@code struct stat} inside {@code fuse_entry_param}. Another 16 bytes follow the stat. */
    private static final int ENTRY_STAT = 16;

    private static final int FILE_INFO_SIZE = 64;
    private static final int FI_BITS = 4;
    private static final int FI_HANDLE = 16;
    private static final int DIRECT_IO = 1 << 1;

    /**
     * The {@code nonseekable} flag of {@code fuse_file_info}. The flag is bit 5 in libfuse 3.14.1 to 3.16.2 and bit 4
     * in other versions. Setting both is safe, because each version ignores the other bit in a reply to open.
     */
    private static final int NON_SEEKABLE = 1 << 4 | 1 << 5;

    private static final int O_NONBLOCK = 04000;

    private Structs() {}

    static boolean fitThisPlatform() {
        return Platform.isLinux() && Platform.is64Bit() && (Platform.isIntel() || Platform.isARM());
    }

    static Memory zeroed(long size) {
        Memory memory = new Memory(size);
        memory.clear();
        return memory;
    }

    static Memory stat(Attributes attributes) {
        Memory stat = zeroed(STAT_SIZE);
        fill(stat, attributes);
        return stat;
    }

    /** Returns a {@code fuse_entry_param} with zero cache timeouts, so that permission changes take effect at once. */
    static Memory entry(Attributes attributes) {
        Memory entry = zeroed(ENTRY_STAT + STAT_SIZE + 16);
        entry.setLong(0, attributes.inode());
        fill(entry.share(ENTRY_STAT), attributes);
        return entry;
    }

    private static void fill(Pointer stat, Attributes attributes) {
        stat.setLong(ST_INO, attributes.inode());
        stat.setInt(ST_MODE, attributes.mode());
        stat.setInt(ST_NLINK, 1);
        stat.setInt(ST_UID, attributes.uid());
        stat.setInt(ST_GID, attributes.gid());
        for (int time : ST_TIMES) {
            stat.setLong(time, Instant.now().getEpochSecond());
        }
    }

    static Memory fileInfo(long handle, boolean seekable) {
        Memory fileInfo = zeroed(FILE_INFO_SIZE);
        // With direct I/O, every read bypasses the page cache and arrives with the size that the program requested.
        fileInfo.setInt(FI_BITS, DIRECT_IO | (seekable ? 0 : NON_SEEKABLE));
        fileInfo.setLong(FI_HANDLE, handle);
        return fileInfo;
    }

    static long handle(Pointer fileInfo) {
        return fileInfo.getLong(FI_HANDLE);
    }

    static boolean isNonBlocking(Pointer fileInfo) {
        return (fileInfo.getInt(0) & O_NONBLOCK) != 0;
    }

    /** Returns a {@code fuse_args} that points to {@code argv}. The caller must keep {@code argv} from being freed. */
    static Memory arguments(int count, Pointer argv) {
        Memory arguments = zeroed(24);
        arguments.setInt(0, count);
        arguments.setPointer(8, argv);
        return arguments;
    }
}
