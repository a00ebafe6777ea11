package kxo.daemon.net;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelException;
import io.netty.channel.DefaultMaxMessagesRecvByteBufAllocator;
import io.netty.channel.IoHandlerFactory;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.channel.socket.nio.NioChannelOption;
import io.netty.channel.socket.nio.NioServerDomainSocketChannel;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.UserPrincipal;
import java.util.Optional;
import java.util.function.Supplier;
import jdk.net.ExtendedSocketOptions;
import jdk.net.UnixDomainPrincipal;
import kxo.protocol.Command;

/** The portable transport, which uses the JDK's Unix sockets. It is the only transport on macOS. */
final class NioTransport implements Transport {
    @Override
    public String name() {
        return "nio";
    }

    @Override
    public IoHandlerFactory ioHandlers() {
        return NioIoHandler.newFactory();
    }

    @Override
    public Channel bind(ServerBootstrap bootstrap, Path path) throws IOException {
        // On closing, Netty deletes the path that it bound. So bind a temporary path, and then rename the socket file.
        Path temporary = path.resolveSibling("." + ProcessHandle.current().pid());
        Channel channel = Server.await(bootstrap
                .channelFactory(NioServerDomainSocketChannel::new)
                .bind(UnixDomainSocketAddress.of(temporary)));
        Files.move(temporary, path);
        return channel;
    }

    @Override
    public void allowHalfClosure(Channel channel) {
        channel.config().setRecvByteBufAllocator(new HalfClosure(channel));
    }

    @Override
    public DirectWriter directWriter(Channel channel) {
        // Netty hides the JDK's socket, so direct writes are impossible. Returning 0 makes the caller use Netty.
        return (bytes, offset, length) -> 0;
    }

    @Override
    public boolean probe(Channel channel) {
        return false;
    }

    /** Returns empty if the system can't name the peer, which may happen once the peer has closed. */
    @Override
    public Optional<UserPrincipal> peerId(Channel channel) {
        try {
            return Optional.ofNullable(
                            channel.config().getOption(NioChannelOption.of(ExtendedSocketOptions.SO_PEERCRED)))
                    .map(UnixDomainPrincipal::user);
        } catch (ChannelException e) {
            return Optional.empty();
        }
    }

    @Override
    public Supplier<String> peerAccount(Channel channel) {
        Optional<UserPrincipal> user = peerId(channel);
        return () -> user.map(UserPrincipal::getName).orElse("an unknown account");
    }

    /**
     * Keeps a channel open after the peer has shut its sending side, as in {@code printf state | socat}. Netty's NIO
     * channel would close at the end of input, and the reply would be lost. Netty learns of the end of input from its
     * buffer allocator. This allocator hides the end from Netty, and fires a {@link ChannelInputShutdownEvent} instead.
     */
    private static final class HalfClosure extends DefaultMaxMessagesRecvByteBufAllocator {
        private final Channel channel;

        HalfClosure(Channel channel) {
            this.channel = channel;
        }

        @Override
        public ExtendedHandle newHandle() {
            return new MaxMessageHandle() {
                private boolean ended;

                @Override
                public int guess() {
                    return Command.MAX_LINE_BYTES;
                }

                @Override
                public void lastBytesRead(int bytes) {
                    super.lastBytesRead(Math.max(0, bytes));
                    if (bytes < 0) {
                        // Stop reading, or Netty would read the end of input in an endless loop. Netty stops only when
                        // its autoRead setting changes from true to false.
                        channel.config().setAutoRead(true).setAutoRead(false);
                        if (!ended) {
                            ended = true;
                            channel.eventLoop()
                                    .execute(() -> channel.pipeline()
                                            .fireUserEventTriggered(ChannelInputShutdownEvent.INSTANCE));
                        }
                    }
                }
            };
        }
    }
}
