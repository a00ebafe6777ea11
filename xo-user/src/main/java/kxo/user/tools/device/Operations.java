package kxo.user.tools.device;

import com.sun.jna.Callback;
import com.sun.jna.CallbackReference;
import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import kxo.user.tools.device.Request.Errno;
import org.jspecify.annotations.Nullable;

/** Builds libfuse's table of callbacks, {@code struct fuse_lowlevel_ops}. Every callback runs on the FUSE thread. */
final class Operations {
    // The index of each callback's function pointer in struct fuse_lowlevel_ops.
    private static final int LOOKUP = 2;
    private static final int GETATTR = 4;
    private static final int SETATTR = 5;
    private static final int OPEN = 14;
    private static final int READ = 15;
    private static final int WRITE = 16;
    private static final int RELEASE = 18;
    private static final int READDIR = 21;
    private static final int IOCTL = 34;
    private static final int POLL = 35;

    private static final int SET_MODE_OR_OWNER = 0b111;
    private static final int READABLE = 0x1 | 0x40; // POLLIN and POLLRDNORM
    private static final int WRITABLE = 0x4 | 0x100; // POLLOUT and POLLWRNORM
    private static final int MAX_ENTRY_BYTES = 64;

    private final LibFuse fuse;
    private final DeviceFiles files;
    private final Map<Pointer, Request> pending = new ConcurrentHashMap<>();
    final Memory table = Structs.zeroed((POLL + 1L) * Long.BYTES);

    /** Keeps the callbacks from being garbage-collected, because libfuse holds only their native addresses. */
    private final List<Callback> callbacks = new ArrayList<>();

    private final LibFuse.OnInterrupt onInterrupt =
            (call, data) -> Optional.ofNullable(pending.get(call)).ifPresent(Request::interrupt);

    Operations(LibFuse fuse, DeviceFiles files) {
        this.fuse = fuse;
        this.files = files;
        set(LOOKUP, (LibFuse.OnName) (call, parent, name) -> lookUp(accept(call), name));
        set(GETATTR, (LibFuse.OnFile) (call, inode, info) -> getAttributes(accept(call), Node.of(inode)));
        set(SETATTR, (LibFuse.OnSetAttributes)
                (call, inode, stat, fields, info) -> setAttributes(accept(call), Node.of(inode), fields));
        set(OPEN, (LibFuse.OnFile)
                (call, inode, info) -> files.open(accept(call), Node.of(inode), !Structs.isNonBlocking(info)));
        set(READ, (LibFuse.OnRead)
                (call, inode, size, offset, info) -> read(accept(call), Node.of(inode), size, offset, info));
        set(WRITE, (LibFuse.OnWrite) (call, inode, bytes, size, offset, info) ->
                files.write(accept(call), Node.of(inode), bytes.getByteArray(0, (int) size)));
        set(RELEASE, (LibFuse.OnFile) (call, inode, info) -> release(accept(call), info));
        set(READDIR, (LibFuse.OnRead) (call, inode, size, offset, info) -> readDirectory(call, offset));
        set(IOCTL, (LibFuse.OnIoctl) (call, inode, number) -> files.ioctl(accept(call), Node.of(inode), number));
        set(POLL, (LibFuse.OnPoll) (call, inode, info, handle) -> poll(accept(call), info, handle));
    }

    private void set(int index, Callback callback) {
        callbacks.add(callback);
        table.setPointer((long) index * Long.BYTES, CallbackReference.getFunctionPointer(callback));
    }

    /** Wraps a libfuse request, and asks to be told if a signal interrupts the program that made the system call. */
    private Request accept(Pointer call) {
        fuse.fuse_req_interrupt_func(call, onInterrupt, null);
        return new Request(fuse, call, pending);
    }

    private void lookUp(Request request, String name) {
        for (Node node : Node.values()) {
            if (node.fileName.equals(name)) {
                request.reply((lib, call) -> lib.fuse_reply_entry(call, Structs.entry(files.attributes(node))));
                return;
            }
        }
        request.fail(Errno.ENOENT);
    }

    private void getAttributes(Request request, Node node) {
        request.reply((lib, call) -> lib.fuse_reply_attr(call, Structs.stat(files.attributes(node)), 0));
    }

    /** Handles setattr. chmod and chown fail with EPERM. truncate and touch succeed without effect, as on a device. */
    private void setAttributes(Request request, Node node, int fields) {
        if ((fields & SET_MODE_OR_OWNER) != 0) {
            request.fail(Errno.EPERM);
        } else {
            getAttributes(request, node);
        }
    }

    private void read(Request request, Node node, long size, long offset, Pointer info) {
        files.frameFile(Structs.handle(info))
                .ifPresentOrElse(
                        frameFile -> frameFile.read(request, size, !Structs.isNonBlocking(info)),
                        () -> files.readText(request, node, size, offset));
    }

    private void release(Request request, Pointer info) {
        files.release(Structs.handle(info));
        request.succeed();
    }

    /** Replies with the one entry at {@code offset}. The kernel calls again until the reply is empty. */
    private void readDirectory(Pointer call, long offset) {
        byte[] entry = new byte[MAX_ENTRY_BYTES];
        long size = 0;
        if (offset < Node.values().length) {
            Node node = Node.of(offset + 1);
            size = fuse.fuse_add_direntry(
                    call, entry, entry.length, node.fileName, Structs.stat(node.attributesWithoutDaemon()), offset + 1);
        }
        fuse.fuse_reply_buf(call, entry, size);
    }

    private void poll(Request request, Pointer info, @Nullable Pointer handle) {
        FrameFile.Poller poller = handle == null ? null : new FrameFile.Poller(fuse, handle);
        Optional<FrameFile> frameFile = files.frameFile(Structs.handle(info));
        if (frameFile.isEmpty() && poller != null) {
            poller.destroy();
        }
        int events = frameFile.map(file -> file.poll(poller) ? READABLE : 0).orElse(READABLE | WRITABLE);
        request.reply((lib, call) -> lib.fuse_reply_poll(call, events));
    }
}
