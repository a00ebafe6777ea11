package kxo.daemon.net;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.IoHandlerFactory;
import io.netty.channel.epoll.Epoll;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Supplier;

/** The operations that differ between Netty's epoll transport, used on Linux, and its portable NIO transport. */
public interface Transport {
    /** Prefers epoll, if its native library loads. {@code -Dio.netty.transport.noNative=true} forces NIO. */
    static Transport best() {
        return Epoll.isAvailable() ? new EpollTransport() : nio();
    }

    static Transport nio() {
        return new NioTransport();
    }

    String name();

    IoHandlerFactory ioHandlers();

    /** Listens at a path. Closing the channel doesn't delete the path, because another daemon may own it by then. */
    Channel bind(ServerBootstrap bootstrap, Path path) throws IOException;

    /** Keeps the connection open when the peer shuts its sending side, and fires an event instead. */
    void allowHalfClosure(Channel channel);

    /**
     * Writes to one socket without Netty's pipeline, which allocates a buffer and a future for each write. Through the
     * pipeline, sending a frame to 1,000 readers takes about 14% more CPU time.
     */
    interface DirectWriter {
        /** Writes as many bytes as the kernel takes without blocking, and returns their number, which may be 0. */
        int write(byte[] bytes, int offset, int length) throws IOException;
    }

    DirectWriter directWriter(Channel channel);

    /** Checks that the peer is still connected, and throws if it is not. Returns false if no check is possible. */
    boolean probe(Channel channel) throws IOException;

    /** Returns a key that is equal for all connections from the same Unix account. */
    Object peerId(Channel channel);

    /** Supplies the name of the peer's Unix account. The supplier may block, so don't call it on the event loop. */
    Supplier<String> peerAccount(Channel channel);
}
