package kxo.user.tools.device;

import com.sun.jna.Callback;
import com.sun.jna.Library;
import com.sun.jna.Pointer;
import org.jspecify.annotations.Nullable;

/** The JNA binding for libfuse3's low-level API, which lets kxo reply to a request later and from any thread. */
interface LibFuse extends Library {
    @Nullable
    Pointer fuse_session_new(Pointer arguments, Pointer operations, long operationsSize, @Nullable Pointer data);

    int fuse_session_mount(Pointer session, String folder);

    int fuse_session_loop(Pointer session);

    void fuse_session_unmount(Pointer session);

    void fuse_req_interrupt_func(Pointer request, OnInterrupt callback, @Nullable Pointer data);

    int fuse_reply_err(Pointer request, int errno);

    int fuse_reply_entry(Pointer request, Pointer entry);

    int fuse_reply_attr(Pointer request, Pointer stat, double validSeconds);

    int fuse_reply_open(Pointer request, Pointer fileInfo);

    int fuse_reply_buf(Pointer request, byte[] bytes, long size);

    int fuse_reply_write(Pointer request, long count);

    int fuse_reply_ioctl(Pointer request, int result, byte[] bytes, long size);

    int fuse_reply_poll(Pointer request, int events);

    long fuse_add_direntry(Pointer request, byte[] buffer, long size, String name, Pointer stat, long nextOffset);

    int fuse_lowlevel_notify_poll(Pointer handle);

    void fuse_pollhandle_destroy(Pointer handle);

    interface OnInterrupt extends Callback {
        void invoke(Pointer request, Pointer data);
    }

    interface OnName extends Callback {
        void invoke(Pointer request, long parent, String name);
    }

    interface OnFile extends Callback {
        void invoke(Pointer request, long inode, Pointer fileInfo);
    }

    interface OnSetAttributes extends Callback {
        void invoke(Pointer request, long inode, Pointer stat, int fields, Pointer fileInfo);
    }

    interface OnRead extends Callback {
        void invoke(Pointer request, long inode, long size, long offset, Pointer fileInfo);
    }

    interface OnWrite extends Callback {
        void invoke(Pointer request, long inode, Pointer bytes, long size, long offset, Pointer fileInfo);
    }

    /** The ioctl callback. libfuse passes further arguments, which kxo doesn't need and so doesn't declare. */
    interface OnIoctl extends Callback {
        void invoke(Pointer request, long inode, int number);
    }

    interface OnPoll extends Callback {
        void invoke(Pointer request, long inode, Pointer fileInfo, @Nullable Pointer handle);
    }
}
