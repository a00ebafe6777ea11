package kxo.user.tools.device;

import com.sun.jna.Memory;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import java.time.Instant;
import kxo.user.tools.device.Node.Attributes;

/** The C structs that we exchange with libfuse, as they are laid out on 64-bit Linux. */
final class Structs {
    /** The layout of {@code struct stat} differs between x86-64 and arm64. */
    private static final int STAT_SIZE = Platform.isIntel() ? 144 : 128;

    private static final int ST_INO = 8;
    private static final int ST_MODE = Platform.isIntel() ? 24 : 16;
    private static final int ST_NLINK = Platform.isIntel() ? 16 : 20;
    private static final int ST_UID = Platform.isIntel() ? 28 : 24;
    private static final int ST_GID = ST_UID + 4;
    private static final int[] ST_TIMES = {72, 88, 104};

    /** In {@code fuse_entry_param}, the stat lies between two pairs of 8-byte fields. */
    private static final int ENTRY_STAT = 16;

    private static final int FILE_INFO_SIZE = 64;
    private static final int FI_BITS = 4;
    private static final int FI_HANDLE = 16;
    private static final int DIRECT_IO = 1 << 1;
    /** Bit 5 in libfuse 3.14.1 to 3.16.2, and bit 4 in the rest. Each version ignores the other bit in this reply. */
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

    /** A {@code fuse_entry_param}. Its timeouts are zero, so the kernel caches nothing and sees new rights at once. */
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

    /** A {@code fuse_file_info}. It asks for direct I/O, so that each read reaches us with the size that its caller gave. */
    static Memory opened(long handle, boolean seekable) {
        Memory fileInfo = zeroed(FILE_INFO_SIZE);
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

    /** A {@code fuse_args} for these {@code argv}, which the caller must keep reachable. */
    static Memory arguments(int count, Pointer argv) {
        Memory arguments = zeroed(24);
        arguments.setInt(0, count);
        arguments.setPointer(8, argv);
        return arguments;
    }
}
