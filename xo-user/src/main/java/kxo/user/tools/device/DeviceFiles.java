package kxo.user.tools.device;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.ConnectException;
import java.nio.channels.Selector;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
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

/** What the files do: the counterpart of the kernel module's {@code file_operations} and its sysfs attribute. */
final class DeviceFiles {
    private static final int MAX_STATE_BYTES = 64;

    private final List<SocketFolder> folders;
    private final boolean packed;
    private final Consumer<String> complain;
    private final Selector selector = Selector.open();

    /** Commands wait for the daemon on this thread, so that a slow reply delays no reader of frames. */
    private final Executor commands = Threads.background("commands");

    private final Map<Long, FrameFile> open = new ConcurrentHashMap<>();
    private final AtomicLong handles = new AtomicLong();
    private final Loads loads = new Loads(() -> status().loads(), System::nanoTime);

    /** Each operation looks for the daemon in {@code folders} again, so the files survive a restart of the daemon. */
    DeviceFiles(List<SocketFolder> folders, boolean packed, Consumer<String> complain) throws IOException {
        this.folders = folders;
        this.packed = packed;
        this.complain = complain;
        Threads.start("frames", this::awaitFrames);
    }

    private void awaitFrames() {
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

    /** Tells the user now if {@code kxo} won't open. The status comes first, since becoming a reader would start the games. */
    void checkPacking() {
        commands.execute(() -> {
            try {
                if (!status().packable()) {
                    daemon().packed().close();
                }
            } catch (Failure refused) {
                explain(refused);
            } catch (IOException e) {
                // The daemon may be started later.
            }
        });
    }

    /** An errno can't carry the remedy. */
    private void explain(Failure refused) {
        complain.accept("kxo can't be opened: " + Failure.reason(refused));
    }

    Node.Attributes attributes(Node node) {
        try {
            return node.attributes(daemon().folder());
        } catch (IOException | Failure e) {
            return node.attributesWithoutDaemon();
        }
    }

    void open(Request request, Node node) {
        if (node == Node.KXO && !packed) {
            openText(request);
            return;
        }
        // As in /sys, initstate is there only while the module is loaded.
        ask(request, node == Node.INIT_STATE ? Errno.ENOENT : Errno.ENODEV, () -> {
            Client daemon = daemon();
            daemon.ask(Command.State.QUERY);
            if (node == Node.KXO) {
                openRecords(request, daemon);
            } else {
                request.answer((fuse, call) -> fuse.fuse_reply_open(call, Structs.opened(0, true)));
            }
        });
    }

    private void openText(Request request) {
        try {
            opened(request, FrameFile.ofText(daemon(), selector));
        } catch (IOException | Failure e) {
            request.fail(Errno.ENODEV);
        }
    }

    private void openRecords(Request request, Client daemon) throws IOException {
        try {
            opened(request, FrameFile.ofRecords(daemon, selector));
        } catch (Failure refused) {
            explain(refused);
            request.fail(Errno.EOPNOTSUPP);
        }
    }

    private void opened(Request request, FrameFile file) {
        long handle = handles.incrementAndGet();
        open.put(handle, file);
        if (!request.answer((fuse, call) -> fuse.fuse_reply_open(call, Structs.opened(handle, false)))) {
            release(handle);
        }
    }

    /** The open {@code kxo} file that has this handle. Empty for the other two files, which need no handle. */
    Optional<FrameFile> frames(long handle) {
        return Optional.ofNullable(open.get(handle));
    }

    void release(long handle) {
        frames(handle).ifPresent(FrameFile::close);
        open.remove(handle);
    }

    /** Reads {@code kxo_state} or {@code initstate}. */
    void readText(Request request, Node node, long size, long offset) {
        ask(request, Errno.ENODEV, () -> {
            Client daemon = daemon();
            byte[] text = ((node == Node.STATE ? daemon.ask(Command.State.QUERY) : "live") + "\n").getBytes(US_ASCII);
            int from = (int) Math.min(offset, text.length);
            request.answerWith(Arrays.copyOfRange(text, from, (int) Math.min(from + size, text.length)));
        });
    }

    /** Sets the flags. The offset is ignored, because the module's viewer reads and then writes without seeking. */
    void write(Request request, Node node, byte[] bytes) {
        Optional<Command> change = node == Node.STATE && bytes.length <= MAX_STATE_BYTES
                ? parseFlags(new String(bytes, UTF_8))
                : Optional.empty();
        if (change.isEmpty()) {
            request.fail(Errno.EINVAL);
            return;
        }
        ask(request, Errno.ENODEV, () -> {
            daemon().ask(change.get());
            request.answer((fuse, call) -> fuse.fuse_reply_write(call, bytes.length));
        });
    }

    /** Accepts a trailing NUL, which a C program may write along with its string. */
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
        ask(request, Errno.ENODEV, () -> {
            byte[] answer = loads.answer();
            request.answer((fuse, call) -> fuse.fuse_reply_ioctl(call, 0, answer, answer.length));
        });
    }

    /** Talks to the daemon in the background, and fails the request if the daemon is absent or refuses. */
    private void ask(Request request, Errno withoutDaemon, IORunnable exchange) {
        commands.execute(() -> {
            try {
                if (!request.isAnswered()) {
                    exchange.run();
                }
            } catch (IOException e) {
                request.fail(withoutDaemon);
            } catch (Failure refused) {
                request.fail(Errno.EACCES);
            }
        });
    }
}
