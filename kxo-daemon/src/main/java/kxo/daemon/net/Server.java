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
import java.util.Map;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import kxo.base.Failure;
import kxo.base.RateLimitedLog;
import kxo.base.Threads;
import kxo.daemon.feed.Topic;
import kxo.protocol.Command;
import kxo.protocol.Response;
import kxo.protocol.SocketFolder;

/** Listens on the three sockets. The {@code accept} methods build the Netty pipeline for each kind of connection. */
public final class Server {
    /**
     * The socket send buffer, which holds about 32 frames: Linux doubles this size, and charges about 768 bytes for
     * each small write.
     */
    private static final int SEND_BUFFER_BYTES = 12_288;

    private static final int MAX_SEND_BUFFER_BOARDS = 16;

    private final EventLoop loop;
    private final ServerContext shared;
    private final int boards;
    private final List<Channel> listeners = new ArrayList<>();

    public Server(
            EventLoop loop,
            Transport transport,
            Admission admission,
            Backend backend,
            CommandHook hook,
            int boards,
            Consumer<String> warnings,
            Consumer<String> changes) {
        this.loop = loop;
        this.boards = boards;
        shared = new ServerContext(
                transport,
                admission,
                backend,
                hook,
                new RateLimitedLog(System::nanoTime, warnings),
                changes,
                Threads.background("accounts"));
    }

    /** Starts accepting connections. Clients that connected earlier have waited in the kernel's listen backlog. */
    public void open() {
        listeners.forEach(listener -> listener.config().setAutoRead(true));
    }

    public void listenForReaders(Path path) throws IOException {
        listeners.add(shared.transport().bind(bootstrap(this::acceptReader), path));
    }

    public void listenForCommands(Path path) throws IOException {
        listeners.add(shared.transport().bind(bootstrap(this::acceptController), path));
    }

    public void listenForUnprivileged(Path path) throws IOException {
        listeners.add(shared.transport().bind(bootstrap(this::acceptUnprivileged), path));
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
        SocketFolder folder = SocketFolder.named(path.resolveSibling(""));
        Map<Path, Consumer<Channel>> byName =
                Map.of(folder.control(), this::acceptController, folder.play(), this::acceptUnprivileged);
        listeners.add(await(bootstrap(byName.getOrDefault(path, this::acceptReader))
                .channelFactory(() -> channel)
                .register()));
        return path;
    }

    private void acceptReader(Channel channel) {
        configure(channel, SEND_BUFFER_BYTES);
        shared.admission()
                .admitReader(channel)
                .ifPresentOrElse(
                        refusal -> shared.refuse(channel, refusal, "kxo: " + refusal),
                        () -> channel.pipeline().addLast(new ReaderConnection(channel, shared, Topic.FRAMES)));
    }

    void acceptController(Channel channel) {
        acceptCommands(channel, true);
    }

    void acceptUnprivileged(Channel channel) {
        acceptCommands(channel, false);
    }

    private void acceptCommands(Channel channel, boolean privileged) {
        configure(channel, SEND_BUFFER_BYTES * Math.min(boards, MAX_SEND_BUFFER_BOARDS));
        channel.config().setAutoRead(false);
        shared.admission()
                .admitController(channel, privileged)
                .ifPresentOrElse(
                        refusal -> shared.refuse(channel, refusal, new Response.Refusal(refusal).line()),
                        () -> channel.pipeline()
                                .addLast(
                                        new CommandDecoder(),
                                        new ControlConnection(
                                                channel,
                                                shared,
                                                privileged,
                                                shared.transport().peerAccount(channel))));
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

    private ServerBootstrap bootstrap(Consumer<Channel> accept) {
        return new ServerBootstrap()
                .group(loop)
                .option(ChannelOption.AUTO_READ, false)
                .handler(new AcceptErrors())
                .childHandler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        accept.accept(channel);
                    }
                });
    }

    static Channel await(ChannelFuture future) throws IOException {
        if (!future.awaitUninterruptibly().isSuccess()) {
            throw new IOException(Failure.reason(future.cause()), future.cause());
        }
        return future.channel();
    }

    /**
     * Pauses accepting for a second after an error. Without free descriptors, the event loop would otherwise retry in a
     * busy loop.
     */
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
