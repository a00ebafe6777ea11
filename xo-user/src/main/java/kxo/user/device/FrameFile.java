package kxo.user.device;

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
import java.util.Queue;
import kxo.user.device.Request.Errno;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * An open {@code kxo} file, which is one connection to {@code kxo.sock}. The socket is read only when the file is read
 * or polled. So a program that stops reading the file looks to the daemon like any other slow reader.
 */
final class FrameFile {
    /** Holds the largest frame. */
    private static final int BUFFER_BYTES = 4096;

    private record Read(Request request, long size) {}

    private final SocketChannel socket;
    private final SelectionKey key;
    private final ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES).flip();
    private final Queue<Read> blocked = new ArrayDeque<>();
    private @Nullable Poller poller;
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
    FrameFile(Path path, Selector selector) throws IOException {
        socket = SocketChannel.open(StandardProtocolFamily.UNIX);
        try {
            // Without blocking, so that a stopped daemon with a full backlog can't hang the other files.
            socket.configureBlocking(false);
            socket.connect(UnixDomainSocketAddress.of(path));
            key = socket.register(selector, 0);
        } catch (IOException e) {
            socket.close();
            throw e;
        }
        key.attach(this);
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
            byte[] bytes = new byte[(int) Math.min(read.size(), buffer.remaining())];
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
            ended |= socket.read(buffer.compact()) < 0;
        } catch (IOException e) {
            ended = true;
        }
        return buffer.flip().hasRemaining() || ended;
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
