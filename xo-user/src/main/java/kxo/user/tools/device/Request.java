package kxo.user.tools.device;

import com.sun.jna.Pointer;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.ToIntBiFunction;

/** A FUSE request: another program's system call that waits for a reply. Any thread may reply, but only once. */
final class Request {
    /** The Linux errno values that the mounted files can return. */
    enum Errno {
        EPERM(1),
        ENOENT(2),
        EINTR(4),
        EAGAIN(11),
        EACCES(13),
        ENODEV(19),
        EINVAL(22),
        ENFILE(23),
        ENOTTY(25),
        EOPNOTSUPP(95);

        private final int number;

        Errno(int number) {
            this.number = number;
        }
    }

    private final LibFuse fuse;
    private final Pointer pointer;
    private final Map<Pointer, Request> pending;

    /** Adds the request to {@code pending}, where the interrupt callback can find it until a reply is sent. */
    Request(LibFuse fuse, Pointer pointer, Map<Pointer, Request> pending) {
        this.fuse = fuse;
        this.pointer = pointer;
        this.pending = pending;
        pending.put(pointer, this);
    }

    /** Sends a reply unless one was already sent. Returns whether this reply reached the kernel. */
    boolean reply(ToIntBiFunction<LibFuse, Pointer> send) {
        return pending.remove(pointer, this) && send.applyAsInt(fuse, pointer) == 0;
    }

    void fail(Errno error) {
        reply((lib, request) -> lib.fuse_reply_err(request, error.number));
    }

    /** Called when the waiting program receives a signal, which it can't handle until this request has a reply. */
    void interrupt() {
        // Many programs treat EINTR as fatal, so send it only if the request still has no reply after a delay.
        CompletableFuture.delayedExecutor(1500, TimeUnit.MILLISECONDS).execute(() -> fail(Errno.EINTR));
    }

    void succeed() {
        reply((lib, request) -> lib.fuse_reply_err(request, 0));
    }

    boolean replyWith(byte[] bytes) {
        return reply((lib, request) -> lib.fuse_reply_buf(request, bytes, bytes.length));
    }

    boolean hasReply() {
        return pending.get(pointer) != this;
    }
}
