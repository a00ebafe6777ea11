package kxo.user.tools.device;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.Pointer;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import kxo.base.Failure;
import kxo.protocol.Client;
import kxo.protocol.Command;
import kxo.protocol.PackedRecord;
import kxo.protocol.Response;
import kxo.user.tools.device.Request.Errno;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * One open descriptor of the file {@code kxo}, backed by its own connection to the daemon. The FUSE thread and the
 * selector thread both call this class, so its entry points are synchronized.
 *
 * <p>After the daemon's first reply, the socket is read only when the file is read or polled. A program that stops
 * reading the file therefore looks to the daemon like any other slow reader.
 */
final class FrameFile {
    /** The size of the receive buffer, which is enough for the text frame of the largest board. */
    private static final int BUFFER_BYTES = 4096;

    private record BlockedRead(Request request, long size) {}

    private final SocketChannel socket;
    private final SelectionKey key;

    /** The size of a record in bytes, or 1 for text. A record can be read only after all its bytes have arrived. */
    private final int recordSize;

    private final ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES).flip();
    private final Queue<BlockedRead> blockedReads = new ArrayDeque<>();
    private final CompletableFuture<Void> answered = new CompletableFuture<>();
    private final Consumer<Failure> onRefusal;

    /** Whether the request for binary records has been sent, and the daemon has not replied yet. */
    private boolean awaitingReply;

    private Optional<Errno> refusal = Optional.empty();
    private @Nullable Poller poller;
    private long bytesReceived;
    private boolean eof;
    private boolean eofDelivered;

    /** The libfuse handle for waking a program that waits in {@code poll} or {@code select} on this file. */
    record Poller(LibFuse fuse, Pointer handle) {
        void wake() {
            fuse.fuse_lowlevel_notify_poll(handle);
        }

        void destroy() {
            fuse.fuse_pollhandle_destroy(handle);
        }
    }

    /** The thread that runs {@code selector} must call {@link #serve} whenever the socket is readable. */
    private FrameFile(SocketChannel socket, int recordSize, Selector selector, Consumer<Failure> onRefusal)
            throws IOException {
        this.socket = socket;
        this.recordSize = recordSize;
        this.onRefusal = onRefusal;
        key = socket.register(selector, 0, this);
    }

    static FrameFile ofText(Client daemon, Selector selector) throws IOException {
        return new FrameFile(connect(daemon.folder().stream()), 1, selector, refused -> {});
    }

    /** Asks for the stream of 16-byte binary records. {@link #answered} tells when the daemon has replied. */
    static FrameFile ofRecords(Client daemon, Selector selector, Consumer<Failure> onRefusal) throws IOException {
        Path path =
                daemon.isReadOnly() ? daemon.folder().play() : daemon.folder().control();
        FrameFile file = new FrameFile(connect(path), PackedRecord.BYTES, selector, onRefusal);
        file.requestRecords();
        return file;
    }

    /** Connects without blocking. A suspended daemon with a full backlog would otherwise hang the whole mount. */
    private static SocketChannel connect(Path path) throws IOException {
        SocketChannel socket = SocketChannel.open(StandardProtocolFamily.UNIX);
        try {
            socket.configureBlocking(false);
            socket.connect(UnixDomainSocketAddress.of(path));
            return socket;
        } catch (IOException e) {
            socket.close();
            throw e;
        }
    }

    private synchronized void requestRecords() {
        try {
            socket.write(UTF_8.encode(Command.Simple.PACKED.line() + "\n"));
        } catch (IOException e) {
            // At its connection limit, the daemon sends an error and disconnects. checkReply() reports that error.
        }
        awaitingReply = true;
        updateInterestOps();
    }

    /** Returns a future that completes when the daemon accepts or refuses the request for binary records. */
    CompletableFuture<Void> answered() {
        return answered.copy();
    }

    /** Returns the error that open and read must report, or empty if the daemon has not refused this reader. */
    synchronized Optional<Errno> refusal() {
        return refusal;
    }

    synchronized void read(Request request, long size, boolean mayBlock) {
        if (mayBlock || isReadable()) {
            blockedReads.removeIf(read -> read.request().hasReply());
            blockedReads.add(new BlockedRead(request, size));
            serve();
        } else {
            request.fail(Errno.EAGAIN);
        }
    }

    /** Returns whether a read would succeed now. Stores {@code next}, which is woken when more data arrives. */
    synchronized boolean poll(@Nullable Poller next) {
        // Store the poller even if data is ready now, because edge-triggered epoll must be told of the next data too.
        if (next != null) {
            destroyPoller();
            poller = next;
        }
        // Report end of file only once, or the kernel module's viewer would poll and read in an endless busy loop.
        boolean readable = isReadable() && !eofDelivered;
        updateInterestOps();
        return readable;
    }

    /** Replies to the blocked reads while data is available, and then wakes the poller if data remains. */
    synchronized void serve() {
        if (awaitingReply) {
            receive();
        }
        while (!blockedReads.isEmpty() && isReadable()) {
            BlockedRead read = blockedReads.remove();
            if (refusal.isPresent()) {
                read.request().fail(refusal.get());
                eofDelivered = true;
                continue;
            }
            byte[] bytes = new byte[(int) Math.min(read.size(), available())];
            buffer.get(buffer.position(), bytes);
            // Consume the bytes only if the reply succeeds. It fails if a signal has interrupted the read.
            if (read.request().replyWith(bytes)) {
                buffer.position(buffer.position() + bytes.length);
                eofDelivered = bytes.length == 0;
            }
        }
        if (poller != null && isReadable() && !eofDelivered) {
            poller.wake();
            destroyPoller();
        }
        updateInterestOps();
    }

    /** Reads what the socket has into the buffer, and returns whether a read of the file would now complete. */
    private boolean isReadable() {
        receive();
        return !awaitingReply && (available() > 0 || eof);
    }

    private void receive() {
        try {
            int count = socket.read(buffer.compact());
            bytesReceived += Math.max(count, 0);
            eof |= count < 0;
        } catch (IOException e) {
            eof = true;
        }
        buffer.flip();
        if (awaitingReply) {
            checkReply();
        }
    }

    /** Checks whether the daemon accepted the request for binary records. A refusal is one line of JSON. */
    private void checkReply() {
        String reply = UTF_8.decode(buffer.duplicate()).toString();
        boolean isError = reply.startsWith("{");
        if (!eof && (reply.isEmpty() || (isError && !reply.endsWith("\n")))) {
            return;
        }
        awaitingReply = false;
        try {
            Response.Refusal.throwIfRefusal(reply);
        } catch (Failure refused) {
            onRefusal.accept(refused);
            refusal = Optional.of(Failure.reason(refused).startsWith("too many") ? Errno.ENFILE : Errno.EOPNOTSUPP);
        } catch (IllegalArgumentException truncated) {
            refusal = Optional.of(Errno.ENODEV);
        }
        eof |= refusal.isPresent();
        answered.complete(null);
    }

    private int available() {
        return buffer.remaining() - (int) (bytesReceived % recordSize);
    }

    private void updateInterestOps() {
        int wanted = !eof && (awaitingReply || !blockedReads.isEmpty() || poller != null) ? SelectionKey.OP_READ : 0;
        if (key.isValid() && key.interestOps() != wanted) {
            key.interestOps(wanted).selector().wakeup();
        }
    }

    private void destroyPoller() {
        if (poller != null) {
            poller.destroy();
            poller = null;
        }
    }

    synchronized void close() {
        destroyPoller();
        IOUtils.closeQuietly(socket);
        // Wake the selector, because the JDK closes a registered channel's descriptor only during the next select.
        key.selector().wakeup();
    }
}
