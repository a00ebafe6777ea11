package kxo.daemon.net;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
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
import java.util.function.Supplier;
import jdk.net.ExtendedSocketOptions;
import kxo.protocol.Command;

/** The JDK's own Unix sockets. */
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
        // On closing, Netty deletes the path that it bound. So bind a draft path, and move the socket to the real one.
        Path draft = path.resolveSibling("." + ProcessHandle.current().pid());
        Channel channel = Server.await(
                bootstrap.channelFactory(NioServerDomainSocketChannel::new).bind(UnixDomainSocketAddress.of(draft)));
        Files.move(draft, path);
        return channel;
    }

    @Override
    public void allowHalfClosure(Channel channel) {
        channel.config().setRecvByteBufAllocator(new HalfClosure(channel));
    }

    @Override
    public DirectWriter directWriter(Channel channel) {
        // Netty hides the JDK's socket, so every byte goes through the pipeline.
        return (bytes, offset, length) -> 0;
    }

    @Override
    public boolean probe(Channel channel) {
        return false;
    }

    @Override
    public UserPrincipal peerId(Channel channel) {
        return channel.config()
                .getOption(NioChannelOption.of(ExtendedSocketOptions.SO_PEERCRED))
                .user();
    }

    @Override
    public Supplier<String> peerAccount(Channel channel) {
        return peerId(channel)::getName;
    }

    /**
     * Netty's NIO Unix channel closes at the end of input, which would lose the reply to {@code printf state | socat}.
     * It learns of the end from its buffer allocator, so this one reports an empty read, and raises epoll's event.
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
                        // Only a change from on to off withdraws a pending read, which would otherwise spin.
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
