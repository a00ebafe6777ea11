package kxo.user.tools.submissions;

import com.sun.jna.Native;
import com.sun.jna.NativeLong;
import com.sun.jna.Platform;
import java.util.BitSet;
import java.util.concurrent.TimeUnit;
import kxo.user.tools.jna.JnaSetup;

/** JNA bindings for the Linux system calls that the sandbox needs. Calls on an exited process have no effect. */
final class LibC {
    static final int SIGKILL = 9;
    static final int SIGCONT = 18;
    static final int SIGSTOP = 19;

    private static final int SC_PAGESIZE = 30;
    private static final int CPU_SET_BYTES = 1024;

    static {
        JnaSetup.useUnpackedLibrary();
        Native.register(Platform.C_LIBRARY_NAME);
    }

    static final long PAGE_BYTES = sysconf(SC_PAGESIZE).longValue();

    private LibC() {}

    static native int kill(int pid, int signal);

    private static native NativeLong sysconf(int name);

    private static native int clock_gettime(int clock, long[] time);

    private static native int sched_getaffinity(int thread, int size, byte[] cores);

    private static native int sched_setaffinity(int thread, int size, byte[] cores);

    /** Returns the CPU time of a process's threads, including those that have exited, or 0 if the process is gone. */
    static long cpuNanos(int pid) {
        // This is the id that clock_getcpuclockid(3) returns, without its extra system call.
        int clock = (~pid << 3) | 2;
        long[] time = new long[2];
        if (clock_gettime(clock, time) != 0) {
            return 0;
        }
        // On a 32-bit little-endian machine, time[0] holds both the seconds (low half) and the nanoseconds (high half).
        return Native.LONG_SIZE == Long.BYTES
                ? TimeUnit.SECONDS.toNanos(time[0]) + time[1]
                : TimeUnit.SECONDS.toNanos(time[0] & 0xFFFF_FFFFL) + (time[0] >>> Integer.SIZE);
    }

    /** Returns the numbers of the cores on which the calling thread may run. */
    static int[] allowedCores() {
        byte[] cores = new byte[CPU_SET_BYTES];
        sched_getaffinity(0, cores.length, cores);
        return BitSet.valueOf(cores).stream().toArray();
    }

    /** Restricts a thread to one core. Threads and processes that it starts later inherit the restriction. */
    static void setAffinity(int thread, int core) {
        byte[] cores = new byte[core / Byte.SIZE + 1];
        cores[core / Byte.SIZE] = (byte) (1 << (core % Byte.SIZE));
        sched_setaffinity(thread, cores.length, cores);
    }
}
