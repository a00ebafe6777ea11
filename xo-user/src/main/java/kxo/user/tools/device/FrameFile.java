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
 * An open {@code kxo} file, which is one connection to the daemon. The socket is read only when the file is read or
 * polled. So a program that stops reading the file looks to the daemon like any other slow reader.
 */
final class FrameFile {
    /** Holds the largest frame. */
    private static final int BUFFER_BYTES = 4096;

    private record Read(Request request, long size) {}

    private final SocketChannel socket;
    private final SelectionKey key;

    /** The socket may cut a record anywhere, so bytes are held back until they make a whole unit of this size. */
    private final int unit;

    private final ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES).flip();
    private final Queue<Read> blocked = new ArrayDeque<>();
    private @Nullable Poller poller;
    private long received;
    private boolean ended;
    private boolean endWasRead;

    /** A program that sleeps in {@code poll} or {@code select}. */
    record Poller(LibFuse fuse, Pointer handle) {
        void wake() {
            fuse.fuse_lowlevel_notify_poll(handle);
        }

        void forget() {
            fuse.fuse_pollhandle_destroy(handle);
        }
    }

    /** Attaches this file to a key of {@code selector}, whose thread must call {@link #serve} when the key is ready. */
    private FrameFile(SocketChannel socket, int unit, byte[] first, Selector selector) throws IOException {
        this.socket = socket;
        this.unit = unit;
        buffer.clear().put(first).flip();
        received = first.length;
        key = socket.configureBlocking(false).register(selector, 0, this);
    }

    static FrameFile ofText(Client daemon, Selector selector) throws IOException {
        SocketChannel socket = SocketChannel.open(StandardProtocolFamily.UNIX);
        try {
            // Without blocking, so that a stopped daemon with a full backlog can't hang the other files.
            socket.configureBlocking(false);
            socket.connect(UnixDomainSocketAddress.of(daemon.folder().stream()));
            return new FrameFile(socket, 1, new byte[0], selector);
        } catch (IOException e) {
            socket.close();
            throw e;
        }
    }

    /** Waits for the daemon's first record, and throws a {@link Failure} if a refusal comes instead. */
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
            blocked.removeIf(read -> read.request().isAnswered());
            blocked.add(new Read(request, size));
            serve();
        } else {
            request.fail(Errno.EAGAIN);
        }
    }

    /**
     * Whether there is something new to read. The end of the file is new only once, because the module's viewer ignores
     * the end and would spin. The poller is kept in any case, since edge-triggered epoll needs the next wake-up.
     */
    synchronized boolean poll(@Nullable Poller next) {
        if (next != null) {
            forgetPoller();
            poller = next;
        }
        boolean readable = isReadable() && !endWasRead;
        listen();
        return readable;
    }

    /** Answers the blocked reads for which there are bytes, and wakes the poller if bytes remain. */
    synchronized void serve() {
        while (!blocked.isEmpty() && isReadable()) {
            Read read = blocked.remove();
            byte[] bytes = new byte[(int) Math.min(read.size(), available())];
            buffer.get(buffer.position(), bytes);
            // If a signal has interrupted this read, its bytes stay in the buffer for the next read.
            if (read.request().answerWith(bytes)) {
                buffer.position(buffer.position() + bytes.length);
                endWasRead = bytes.length == 0;
            }
        }
        if (poller != null && isReadable() && !endWasRead) {
            poller.wake();
            forgetPoller();
        }
        listen();
    }

    private boolean isReadable() {
        try {
            int count = socket.read(buffer.compact());
            received += Math.max(count, 0);
            ended |= count < 0;
        } catch (IOException e) {
            ended = true;
        }
        buffer.flip();
        return available() > 0 || ended;
    }

    private int available() {
        return buffer.remaining() - (int) (received % unit);
    }

    private void listen() {
        int wanted = ended || (blocked.isEmpty() && poller == null) ? 0 : SelectionKey.OP_READ;
        if (key.isValid() && key.interestOps() != wanted) {
            key.interestOps(wanted).selector().wakeup();
        }
    }

    private void forgetPoller() {
        if (poller != null) {
            poller.forget();
            poller = null;
        }
    }

    synchronized void close() {
        forgetPoller();
        IOUtils.closeQuietly(socket);
        // The JDK closes the descriptor only when the selector next runs.
        key.selector().wakeup();
    }
}
