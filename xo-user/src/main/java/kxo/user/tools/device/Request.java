package kxo.user.tools.device;

import com.sun.jna.Pointer;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.ToIntBiFunction;

/** A system call that waits for our answer. Only the first answer counts, and it may come from any thread. */
final class Request {
    /** Linux's numbers for the errors that the files give. */
    enum Errno {
        EPERM(1),
        ENOENT(2),
        EINTR(4),
        EAGAIN(11),
        EACCES(13),
        ENODEV(19),
        EINVAL(22),
        ENOTTY(25),
        EOPNOTSUPP(95);

        private final int number;

        Errno(int number) {
            this.number = number;
        }
    }

    private final LibFuse fuse;
    private final Pointer pointer;
    private final Map<Pointer, Request> unanswered;

    /** The request stays in {@code unanswered} until it is answered, so that a signal can find and interrupt it. */
    Request(LibFuse fuse, Pointer pointer, Map<Pointer, Request> unanswered) {
        this.fuse = fuse;
        this.pointer = pointer;
        this.unanswered = unanswered;
        unanswered.put(pointer, this);
    }

    /** Sends an answer. Returns whether it was the first answer, and reached the kernel. */
    boolean answer(ToIntBiFunction<LibFuse, Pointer> reply) {
        return unanswered.remove(pointer, this) && reply.applyAsInt(fuse, pointer) == 0;
    }

    void fail(Errno error) {
        answer((lib, request) -> lib.fuse_reply_err(request, error.number));
    }

    /**
     * The calling program has a signal, which it can't act on until we answer. A driver would have the call restarted
     * afterwards, but FUSE offers only EINTR, on which many programs give up. So the real answer gets 1.5 s to come.
     */
    void interrupt() {
        CompletableFuture.delayedExecutor(1500, TimeUnit.MILLISECONDS).execute(() -> fail(Errno.EINTR));
    }

    void succeed() {
        answer((lib, request) -> lib.fuse_reply_err(request, 0));
    }

    boolean answerWith(byte[] bytes) {
        return answer((lib, request) -> lib.fuse_reply_buf(request, bytes, bytes.length));
    }

    boolean isAnswered() {
        return unanswered.get(pointer) != this;
    }
}
