package kxo.daemon.net;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelException;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.FixedRecvByteBufAllocator;
import io.netty.channel.epoll.EpollServerDomainSocketChannel;
import io.netty.channel.unix.DomainSocketAddress;
import io.netty.channel.unix.Socket;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import kxo.base.Failure;
import kxo.daemon.feed.Topic;
import kxo.protocol.Command;
import kxo.protocol.Response;
import kxo.protocol.SocketFolder;

/** Listens on the three sockets. The {@code accept} methods build the Netty pipeline for each kind of connection. */
public final class Server {
    /** A send buffer size that holds 32 text frames. Linux doubles the size, and needs about 768 bytes per frame. */
    private static final int SEND_BUFFER_BYTES = 12_288;

    private static final int MAX_SEND_BUFFER_BOARDS = 16;

    private final EventLoop loop;
    private final ServerContext shared;
    private final int boards;
    private final List<Channel> listeners = new ArrayList<>();

    public Server(EventLoop loop, ServerContext shared, int boards) {
        this.loop = loop;
        this.shared = shared;
        this.boards = boards;
    }

    /** Starts accepting connections. Clients that connected earlier have waited in the kernel's listen backlog. */
    public void open() {
        listeners.forEach(listener -> listener.config().setAutoRead(true));
    }

    /** Listens on one of the three sockets of a {@link SocketFolder}. */
    public void listen(Path socket) throws IOException {
        listeners.add(shared.transport().bind(bootstrap(socket), socket));
    }

    /** Accepts connections on a socket that systemd passed in, and returns the socket's path. */
    public Path adopt(int descriptor) throws IOException {
        if (!(shared.transport() instanceof EpollTransport)) {
            throw new IOException("socket activation needs Netty's epoll library, which did not load");
        }
        EpollServerDomainSocketChannel channel = new EpollServerDomainSocketChannel(descriptor);
        DomainSocketAddress address = ((Socket) channel.fd()).localDomainSocketAddress();
        if (address == null) {
            throw new IOException("it is not a Unix socket");
        }
        // Netty returns the path padded with NUL characters.
        Path path = Path.of(address.path().replace("\0", ""));
        listeners.add(await(bootstrap(path).channelFactory(() -> channel).register()));
        return path;
    }

    private void acceptReader(Channel channel) {
        configure(channel, SEND_BUFFER_BYTES);
        Optional<String> refusal = shared.admission().admitReader(channel);
        if (refusal.isPresent()) {
            shared.refuse(channel, refusal.get(), "kxo: " + refusal.get());
        } else {
            channel.pipeline().addLast(new ReaderConnection(channel, shared, Topic.FRAMES));
        }
    }

    void acceptCommands(Channel channel, boolean privileged) {
        configure(channel, SEND_BUFFER_BYTES * Math.min(boards, MAX_SEND_BUFFER_BOARDS));
        channel.config().setAutoRead(false);
        Optional<String> refusal = shared.admission().admitController(channel, privileged);
        if (refusal.isPresent()) {
            shared.refuse(channel, refusal.get(), new Response.Refusal(refusal.get()).line());
        } else {
            channel.pipeline().addLast(new CommandDecoder(), new ControlConnection(channel, shared, privileged));
        }
    }

    private void configure(Channel channel, int sendBuffer) {
        try {
            channel.config().setOption(ChannelOption.SO_SNDBUF, sendBuffer);
        } catch (ChannelException e) {
            // macOS refuses socket options once the peer has closed, but the peer's commands must still be read.
        }
        channel.config().setRecvByteBufAllocator(new FixedRecvByteBufAllocator(Command.MAX_LINE_BYTES));
        shared.transport().allowHalfClosure(channel);
    }

    private ServerBootstrap bootstrap(Path socket) {
        SocketFolder folder = SocketFolder.named(socket.resolveSibling(""));
        boolean privileged = socket.equals(folder.control());
        boolean takesCommands = privileged || socket.equals(folder.play());
        return new ServerBootstrap()
                .group(loop)
                .option(ChannelOption.AUTO_READ, false)
                .handler(new AcceptErrors())
                .childHandler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        if (takesCommands) {
                            acceptCommands(channel, privileged);
                        } else {
                            acceptReader(channel);
                        }
                    }
                });
    }

    static Channel await(ChannelFuture future) throws IOException {
        if (!future.awaitUninterruptibly().isSuccess()) {
            throw new IOException(Failure.reason(future.cause()), future.cause());
        }
        return future.channel();
    }

    /** Pauses accepting after an error, so that running out of file descriptors doesn't cause a busy loop. */
    private final class AcceptErrors extends ChannelInboundHandlerAdapter {
        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            shared.log().log("cannot accept a connection: " + Failure.reason(cause) + "; trying again each second");
            context.channel().config().setAutoRead(false);
            Future<?> unused = context.executor()
                    .schedule(() -> context.channel().config().setAutoRead(true), 1, TimeUnit.SECONDS);
        }
    }
}
