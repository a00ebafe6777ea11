package kxo.user.tools.device;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.UnixOperatingSystemMXBean;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.net.ConnectException;
import java.nio.channels.Selector;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import kxo.base.Failure;
import kxo.base.Text;
import kxo.base.Threads;
import kxo.json.Json;
import kxo.protocol.Client;
import kxo.protocol.Command;
import kxo.protocol.SocketFolder;
import kxo.protocol.Status;
import kxo.user.tools.device.Request.Errno;
import org.apache.commons.io.function.IORunnable;

/**
 * Implements open, read, write and ioctl for the mounted files, as {@code file_operations} and the sysfs attribute do
 * in the kernel module. {@link Operations} calls this class on the FUSE thread.
 */
final class DeviceFiles {
    private static final int MAX_STATE_BYTES = 64;

    /**
     * Descriptors that are kept free, so that the mount can reach the daemon and unmount, and the JVM can load classes.
     * A class that fails to load once stays unusable until the process exits.
     */
    private static final int RESERVED_DESCRIPTORS = 32;

    /** The heap to allow for each open file: its receive buffer, with a wide margin. */
    private static final int HEAP_BYTES_PER_FILE = 16 << 10;

    /** How long open() waits for the daemon to accept or refuse a request for binary records. */
    private static final long OPEN_WAIT_MILLIS = 1000;

    private static final long NON_BLOCKING_OPEN_WAIT_MILLIS = 100;

    private final List<SocketFolder> folders;
    private final boolean packed;
    private final Consumer<String> complain;
    private final Selector selector = Selector.open();
    private final long maxOpenFiles = maxOpenFiles();

    /** The thread that sends commands to the daemon, so that a slow reply doesn't block the FUSE thread. */
    private final Executor commands = Threads.background("commands");

    private final Map<Long, FrameFile> openFiles = new ConcurrentHashMap<>();
    private final AtomicLong handles = new AtomicLong();
    private final Loads loads = new Loads(() -> status().loads(), System::nanoTime);

    /** Every operation searches {@code folders} for the daemon's sockets, so the mount survives a daemon's restart. */
    DeviceFiles(List<SocketFolder> folders, boolean packed, Consumer<String> complain) throws IOException {
        this.folders = folders;
        this.packed = packed;
        this.complain = complain;
        Threads.start("frames", this::runSelector);
    }

    private static long maxOpenFiles() {
        long byHeap = Runtime.getRuntime().maxMemory() / HEAP_BYTES_PER_FILE;
        if (ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean system) {
            long free = system.getMaxFileDescriptorCount() - system.getOpenFileDescriptorCount();
            return Math.max(1, Math.min(byHeap, free - RESERVED_DESCRIPTORS));
        }
        return byHeap;
    }

    private void runSelector() {
        try {
            while (true) {
                selector.select(key -> ((FrameFile) key.attachment()).serve());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Client daemon() throws IOException {
        return Client.find(folders).orElseThrow(() -> new ConnectException("no daemon"));
    }

    private Status status() throws IOException {
        return Json.read(daemon().ask(Command.Simple.STATUS), Status.class);
    }

    /** Warns at mount time if the daemon's games can't be encoded in the kernel module's 16-byte records. */
    void checkPacking() {
        commands.execute(() -> {
            try {
                // Request the binary records only if the daemon will refuse, in order to get its error message.
                // A successful request would start the games.
                if (!status().packable()) {
                    daemon().packed().close();
                }
            } catch (Failure refused) {
                reportRefusal(refused);
            } catch (IOException e) {
                // No daemon is running. That is not an error, because the daemon may be started after the mount.
            }
        });
    }

    /** Prints why the daemon refused a reader. The program that opened the file only gets an errno. */
    private void reportRefusal(Failure refused) {
        complain.accept("kxo can't be opened: " + Failure.reason(refused));
    }

    Node.Attributes attributes(Node node) {
        try {
            return node.attributes(daemon().folder());
        } catch (IOException | Failure e) {
            return node.attributesWithoutDaemon();
        }
    }

    /** Opens a file. This method never waits for the daemon, so a suspended daemon can't block the FUSE thread. */
    void open(Request request, Node node, boolean mayBlock) {
        try {
            Client daemon = daemon();
            if (node == Node.KXO) {
                openStream(request, daemon, mayBlock);
            } else {
                request.reply((fuse, call) -> fuse.fuse_reply_open(call, Structs.fileInfo(0, true)));
            }
        } catch (IOException e) {
            // No daemon is running. An unloaded kernel module has no initstate file, so that file gives ENOENT.
            request.fail(node == Node.INIT_STATE ? Errno.ENOENT : Errno.ENODEV);
        } catch (Failure unusableFolder) {
            request.fail(node == Node.KXO ? Errno.ENODEV : Errno.EACCES);
        }
    }

    private void openStream(Request request, Client daemon, boolean mayBlock) throws IOException {
        // Count the selector's keys, because a closed file keeps its descriptor until the selector drops its key.
        if (selector.keys().size() >= maxOpenFiles) {
            request.fail(Errno.ENFILE);
        } else if (packed) {
            FrameFile file = FrameFile.ofRecords(daemon, selector, this::reportRefusal);
            long wait = mayBlock ? OPEN_WAIT_MILLIS : NON_BLOCKING_OPEN_WAIT_MILLIS;
            // If the daemon doesn't reply in time, the open succeeds. If the daemon then refuses, each read fails.
            CompletableFuture<Void> unused = file.answered()
                    .completeOnTimeout(null, wait, TimeUnit.MILLISECONDS)
                    .thenRun(() -> replyToOpen(request, file));
        } else {
            replyToOpen(request, FrameFile.ofText(daemon, selector));
        }
    }

    private void replyToOpen(Request request, FrameFile file) {
        Optional<Errno> refusal = file.refusal();
        if (refusal.isPresent()) {
            file.close();
            request.fail(refusal.get());
            return;
        }
        long handle = handles.incrementAndGet();
        openFiles.put(handle, file);
        if (!request.reply((fuse, call) -> fuse.fuse_reply_open(call, Structs.fileInfo(handle, false)))) {
            release(handle);
        }
    }

    /** Returns the open {@code kxo} file with this FUSE file handle. Empty for kxo_state and initstate. */
    Optional<FrameFile> frameFile(long handle) {
        return Optional.ofNullable(openFiles.get(handle));
    }

    void release(long handle) {
        frameFile(handle).ifPresent(FrameFile::close);
        openFiles.remove(handle);
    }

    /** Reads {@code kxo_state} or {@code initstate}. */
    void readText(Request request, Node node, long size, long offset) {
        runInBackground(request, () -> {
            // For initstate, this query only checks that the daemon is alive.
            String flags = daemon().ask(Command.State.QUERY);
            byte[] text = ((node == Node.STATE ? flags : "live") + "\n").getBytes(US_ASCII);
            int from = (int) Math.min(offset, text.length);
            request.replyWith(Arrays.copyOfRange(text, from, (int) Math.min(from + size, text.length)));
        });
    }

    /** Handles a write to {@code kxo_state}, which sets the daemon's display, resume and end flags. */
    void write(Request request, Node node, byte[] bytes) {
        // Writes ignore the file offset, because the kernel module's viewer reads and then writes without rewinding.
        Optional<Command> change = node == Node.STATE && bytes.length <= MAX_STATE_BYTES
                ? parseFlags(new String(bytes, UTF_8))
                : Optional.empty();
        if (change.isEmpty()) {
            request.fail(Errno.EINVAL);
            return;
        }
        runInBackground(request, () -> {
            daemon().ask(change.get());
            request.reply((fuse, call) -> fuse.fuse_reply_write(call, bytes.length));
        });
    }

    /** Parses flags such as "1 1 0" as a state command. Accepts the trailing NUL that a C program may write. */
    private static Optional<Command> parseFlags(String text) {
        String flags = Text.trim(text.replace('\0', ' '));
        try {
            return flags.isEmpty() ? Optional.empty() : Optional.of(Command.parse("state " + flags));
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    void ioctl(Request request, Node node, int number) {
        if (!packed || node != Node.KXO || number != Loads.IOCTL) {
            request.fail(Errno.ENOTTY);
            return;
        }
        runInBackground(request, () -> {
            byte[] reply = loads.read();
            request.reply((fuse, call) -> fuse.fuse_reply_ioctl(call, 0, reply, reply.length));
        });
    }

    private void runInBackground(Request request, IORunnable exchange) {
        commands.execute(() -> {
            try {
                if (!request.hasReply()) {
                    exchange.run();
                }
            } catch (IOException e) {
                request.fail(Errno.ENODEV);
            } catch (Failure refused) {
                request.fail(Errno.EACCES);
            }
        });
    }
}
