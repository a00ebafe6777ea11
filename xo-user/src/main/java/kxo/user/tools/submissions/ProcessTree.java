package kxo.user.tools.submissions;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/**
 * A snapshot of a process and all its descendants, read from Linux's /proc. Processes that exit during the reading are
 * left out. The files are described in proc(5).
 */
final class ProcessTree {
    // These are indexes into the fields of a stat file that follow the command's name.
    private static final int STATE = 0;
    private static final int CHILDREN_USER_TICKS = 13;
    private static final int CHILDREN_SYSTEM_TICKS = 14;
    private static final int THREAD_COUNT = 17;
    private static final int RESIDENT_PAGES = 21;

    private static final long NANOS_PER_TICK = 10_000_000;

    /** Matches the lines of smaps_rollup that count a process's own data, as opposed to programs and libraries. */
    private static final Pattern DATA_KILOBYTES = Pattern.compile("Pss_(?:Anon|Shmem): +(\\d+) kB");

    final Set<Integer> processes = new HashSet<>();
    final List<Integer> threads = new ArrayList<>();
    private final List<Integer> oneLiveThreadPerProcess = new ArrayList<>();

    private long residentBytes;
    private long cpuNanos;
    private boolean isRunnable;

    /** Reads {@code roots} and their descendants. {@code visitor} gets each pid before that process is read. */
    ProcessTree(List<Integer> roots, IntConsumer visitor) {
        Queue<Integer> unread = new ArrayDeque<>(roots);
        while (!unread.isEmpty()) {
            int pid = unread.remove();
            if (processes.add(pid)) {
                visitor.accept(pid);
                readProcess(pid, unread);
            }
        }
    }

    private void readProcess(int pid, Queue<Integer> unread) {
        String[] stat = stat(pid, pid);
        if (stat.length <= RESIDENT_PAGES) {
            return;
        }
        // When a parent waits for an exited child, the kernel adds the child's CPU time to these two fields.
        long childTicks = Long.parseLong(stat[CHILDREN_USER_TICKS]) + Long.parseLong(stat[CHILDREN_SYSTEM_TICKS]);
        cpuNanos += LibC.cpuNanos(pid) + childTicks * NANOS_PER_TICK;
        boolean isMemoryCounted = false;
        for (int thread : stat[THREAD_COUNT].equals("1") ? List.of(pid) : threadsOf(pid)) {
            String[] threadStat = thread == pid ? stat : stat(pid, thread);
            if (threadStat.length > RESIDENT_PAGES) {
                threads.add(thread);
                isRunnable |= threadStat[STATE].equals("R");
                // Threads share their memory, so count it once. Skip a thread that has exited, which reports 0 pages.
                long pages = Long.parseLong(threadStat[RESIDENT_PAGES]);
                if (pages > 0 && !isMemoryCounted) {
                    isMemoryCounted = true;
                    residentBytes += pages * LibC.PAGE_BYTES;
                    oneLiveThreadPerProcess.add(thread);
                }
                unread.addAll(children(pid, thread));
            }
        }
    }

    /** Returns the CPU time of the processes, including their children that have exited. */
    long cpuNanos() {
        return cpuNanos;
    }

    /** Returns whether any thread was running or waiting for a core. */
    boolean isRunnable() {
        return isRunnable;
    }

    /** Returns whether the processes together hold more than {@code limit} bytes of real memory. */
    boolean holdsMoreThan(long limit) {
        // Resident sizes are quick to read, but count a shared page once for each process, as after a fork. So a sum
        // over the limit is checked against the proportional set sizes (PSS), which count each page once.
        LongStream proportional = oneLiveThreadPerProcess.stream().mapToLong(ProcessTree::proportionalBytes);
        return residentBytes > limit && proportional.sum() > limit;
    }

    private static long proportionalBytes(int thread) {
        return DATA_KILOBYTES
                .matcher(read("/proc/" + thread + "/smaps_rollup"))
                .results()
                .mapToLong(line -> Long.parseLong(line.group(1)) * 1024)
                .sum();
    }

    /** Returns the processes that one thread has started or adopted. */
    static List<Integer> children(int pid, int thread) {
        List<Integer> children = new ArrayList<>();
        StringTokenizer words = new StringTokenizer(read("/proc/" + pid + "/task/" + thread + "/children"));
        while (words.hasMoreTokens()) {
            children.add(Integer.valueOf(words.nextToken()));
        }
        return children;
    }

    private static List<Integer> threadsOf(int pid) {
        String[] names = new File("/proc/" + pid + "/task").list();
        return names == null
                ? List.of()
                : Arrays.stream(names).map(Integer::valueOf).toList();
    }

    /** Returns the fields after the command's name, which is in parentheses and may contain any character. */
    private static String[] stat(int pid, int thread) {
        String line = read("/proc/" + pid + "/task/" + thread + "/stat");
        return line.substring(line.lastIndexOf(')') + 1).strip().split(" ", RESIDENT_PAGES + 2);
    }

    /** Returns a file's text, or an empty text if the process is gone. */
    private static String read(String file) {
        // Files.readString would make more system calls, and this method runs for every move. One read is enough,
        // because the longest file, a list of the pids of a thread's children, fits the buffer.
        try (InputStream in = new FileInputStream(file)) {
            byte[] buffer = new byte[2048];
            return new String(buffer, 0, Math.max(0, in.read(buffer)), ISO_8859_1);
        } catch (IOException e) {
            return "";
        }
    }
}
