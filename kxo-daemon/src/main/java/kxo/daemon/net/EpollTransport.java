package kxo.daemon.net;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelOption;
import io.netty.channel.IoHandlerFactory;
import io.netty.channel.epoll.EpollDomainSocketChannel;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.epoll.EpollServerDomainSocketChannel;
import io.netty.channel.unix.Buffer;
import io.netty.channel.unix.DomainSocketAddress;
import io.netty.channel.unix.Socket;
import io.netty.channel.unix.UnixChannel;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;

final class EpollTransport implements Transport {
    private final AccountNames names = new AccountNames();
    private final ByteBuffer scratch = ByteBuffer.allocateDirect(ReaderConnection.MAX_WRITE_BYTES);
    private final long scratchAddress = Buffer.memoryAddress(scratch);

    @Override
    public String name() {
        return "epoll";
    }

    @Override
    public IoHandlerFactory ioHandlers() {
        return executor -> new HalfCloseEpollHandler(EpollIoHandler.newFactory().newHandler(executor));
    }

    @Override
    public Channel bind(ServerBootstrap bootstrap, Path path) throws IOException {
        // Bind outside Netty, because on closing Netty would delete the path, even if another daemon has taken it.
        Socket socket = Socket.newSocketDomain();
        socket.bind(new DomainSocketAddress(path.toString()));
        socket.listen(NetUtil.SOMAXCONN);
        return Server.await(bootstrap
                .channelFactory(() -> new EpollServerDomainSocketChannel(socket.intValue()))
                .register());
    }

    @Override
    public void allowHalfClosure(Channel channel) {
        channel.config().setOption(ChannelOption.ALLOW_HALF_CLOSURE, true);
    }

    @Override
    public DirectWriter directWriter(Channel channel) {
        Socket socket = (Socket) ((UnixChannel) channel).fd();
        return (bytes, offset, length) -> {
            // Never write to a closed socket, because its descriptor number may have been reused for another client.
            if (!socket.isOpen()) {
                throw new ClosedChannelException();
            }
            scratch.put(0, bytes, offset, length);
            // sendAddress() is a little faster than write(), and doesn't have to look up the buffer's address.
            return socket.sendAddress(scratchAddress, 0, length);
        };
    }

    @Override
    public boolean probe(Channel channel) throws IOException {
        // epoll reports nothing when a half-closed peer closes fully, but a write of zero bytes then fails.
        ((UnixChannel) channel).fd().write(scratch, 0, 0);
        return true;
    }

    @Override
    public Integer peerId(Channel channel) {
        return Uncheck.get(((EpollDomainSocketChannel) channel)::peerCredentials)
                .uid();
    }

    @Override
    public Supplier<String> peerAccount(Channel channel) {
        int uid = peerId(channel);
        return () -> names.of(uid);
    }
}
