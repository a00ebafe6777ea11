package kxo.user.tools.device;

import com.sun.jna.Pointer;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.ArrayDeque;
import java.util.Queue;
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
 * <p>The socket is read only when the file is read or polled. A program that stops reading the file therefore looks to
 * the daemon like any other slow reader.
 */
final class FrameFile {
    /** The size of the receive buffer, which is enough for the text frame of the largest board. */
    private static final int BUFFER_BYTES = 4096;

    private record BlockedRead(Request request, long size) {}

    private final SocketChannel socket;
    private final SelectionKey key;

    /** 16 for packed records, or 1 for text. A partly received record is not passed on until the rest arrives. */
    private final int recordSize;

    private final ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES).flip();
    private final Queue<BlockedRead> blockedReads = new ArrayDeque<>();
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

    /**
     * Registers the socket with {@code selector}, whose thread must call {@link #serve} when the socket is readable.
     */
    private FrameFile(SocketChannel socket, int recordSize, byte[] first, Selector selector) throws IOException {
        this.socket = socket;
        this.recordSize = recordSize;
        buffer.clear().put(first).flip();
        bytesReceived = first.length;
        key = socket.configureBlocking(false).register(selector, 0, this);
    }

    static FrameFile ofText(Client daemon, Selector selector) throws IOException {
        SocketChannel socket = SocketChannel.open(StandardProtocolFamily.UNIX);
        try {
            // Connect without blocking. A suspended daemon with a full backlog would otherwise hang the whole mount.
            socket.configureBlocking(false);
            socket.connect(UnixDomainSocketAddress.of(daemon.folder().stream()));
            return new FrameFile(socket, 1, new byte[0], selector);
        } catch (IOException e) {
            socket.close();
            throw e;
        }
    }

    /**
     * Opens the stream of packed records and waits for its first byte. Throws a {@link Failure} if the daemon refuses.
     */
    static FrameFile ofRecords(Client daemon, Selector selector) throws IOException {
        SocketChannel socket = daemon.connect(Command.Simple.PACKED);
        try {
            byte[] first = Response.Refusal.throwUnlessRecords(Channels.newInputStream(socket))
                    .readNBytes(1);
            return new FrameFile(socket, PackedRecord.BYTES, first, selector);
        } catch (IOException | Failure e) {
            socket.close();
            throw e;
        }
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

    /**
     * Returns whether a read would succeed now. Also stores {@code next}, to wake it when more data arrives.
     *
     * <p>The poller is stored even if data is ready, because edge-triggered epoll also waits for later data.
     *
     * <p>Once a read has returned end of file, this method returns false. The kernel module's viewer ignores end of
     * file, and would otherwise poll and read in a busy loop.
     */
    synchronized boolean poll(@Nullable Poller next) {
        if (next != null) {
            destroyPoller();
            poller = next;
        }
        boolean readable = isReadable() && !eofDelivered;
        updateInterestOps();
        return readable;
    }

    /** Replies to the blocked reads while data is available, and then wakes the poller if data remains. */
    synchronized void serve() {
        while (!blockedReads.isEmpty() && isReadable()) {
            BlockedRead read = blockedReads.remove();
            byte[] bytes = new byte[(int) Math.min(read.size(), available())];
            buffer.get(buffer.position(), bytes);
            // The reply fails if a signal has interrupted the read. The bytes then stay in the buffer.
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
        try {
            int count = socket.read(buffer.compact());
            bytesReceived += Math.max(count, 0);
            eof |= count < 0;
        } catch (IOException e) {
            eof = true;
        }
        buffer.flip();
        return available() > 0 || eof;
    }

    private int available() {
        return buffer.remaining() - (int) (bytesReceived % recordSize);
    }

    private void updateInterestOps() {
        int wanted = eof || (blockedReads.isEmpty() && poller == null) ? 0 : SelectionKey.OP_READ;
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
