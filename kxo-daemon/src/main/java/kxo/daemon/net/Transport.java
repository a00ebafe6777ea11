package kxo.daemon.net;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.IoHandlerFactory;
import io.netty.channel.epoll.Epoll;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Supplier;

/** What differs between Netty's epoll transport, for Linux, and its NIO one, for everywhere else. */
public interface Transport {
    /** Epoll if it loads. {@code -Dio.netty.transport.noNative=true} turns it off. */
    static Transport best() {
        return Epoll.isAvailable() ? new EpollTransport() : nio();
    }

    static Transport nio() {
        return new NioTransport();
    }

    String name();

    IoHandlerFactory ioHandlers();

    /** Listens at a path. Closing the channel leaves the path alone, as by then it may name another's socket. */
    Channel bind(ServerBootstrap bootstrap, Path path) throws IOException;

    /** Makes the end of a peer's input an event, where it would otherwise close the connection. */
    void allowHalfClosure(Channel channel);

    /** Writes to one socket without Netty's pipeline, whose buffers and futures cost more than a 66-byte frame does. */
    interface DirectWriter {
        /** Writes as much as the kernel takes at once, which may be nothing, and returns how many bytes that was. */
        int write(byte[] bytes, int offset, int length) throws IOException;
    }

    DirectWriter directWriter(Channel channel);

    /** Throws if the peer has closed. Returns false if this transport can't tell without sending some bytes. */
    boolean probe(Channel channel) throws IOException;

    /** A value that is equal for two connections if they come from the same Unix account. */
    Object peerId(Channel channel);

    /**
     * The Unix account at the other end, as the kernel gives it. Getting its name may block, so never call the result
     * on the event loop.
     */
    Supplier<String> peerAccount(Channel channel);
}
