package kxo.daemon.net;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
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
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import kxo.base.Failure;
import kxo.base.RareLog;
import kxo.protocol.Command;
import kxo.protocol.SocketFolder;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Listens on both sockets, and shows each one's whole pipeline. */
public final class Server implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Server.class);

    /** Linux doubles this, and charges about 768 bytes for each small write: room for some 32 frames. */
    private static final int SEND_BUFFER_BYTES = 12_288;

    private static final int MAX_SEND_BUFFER_GAMES = 16;

    private final EventLoop loop;
    private final Broadcast broadcast;
    private final Hub hub;
    private final int games;

    /** {@code backend} is given the way out to the readers, and returns the way in. */
    public Server(Transport transport, Admission admission, int games, Function<Broadcast, Backend> backend) {
        this.games = games;
        loop = new SleepingLoop(transport);
        broadcast = new Broadcast(loop, games, System::nanoTime);
        RareLog log = new RareLog(System::nanoTime, LOG::warn);
        hub = new Hub(transport, admission, broadcast.frames(), broadcast.events(), backend.apply(broadcast), log);
    }

    public void listenForReaders(Path path) throws IOException {
        await(hub.transport().bind(bootstrap(this::acceptReader), path));
    }

    public void listenForCommands(Path path) throws IOException {
        await(hub.transport().bind(bootstrap(this::acceptController), path));
    }

    /** Takes over a listening socket that systemd passed in, and returns its path. Closing leaves that path in place. */
    public Path adopt(int descriptor) throws IOException {
        if (!(hub.transport() instanceof EpollTransport)) {
            throw new IOException("socket activation needs Netty's epoll library, which did not load");
        }
        EpollServerDomainSocketChannel channel = new EpollServerDomainSocketChannel(descriptor);
        DomainSocketAddress address = ((Socket) channel.fd()).localDomainSocketAddress();
        if (address == null) {
            throw new IOException("it is not a Unix socket");
        }
        // The address comes padded with NULs.
        Path path = Path.of(address.path().replace("\0", ""));
        boolean control =
                path.equals(SocketFolder.named(path.resolveSibling("")).control());
        await(bootstrap(control ? this::acceptController : this::acceptReader)
                .channelFactory(() -> channel)
                .register());
        channel.read();
        return path;
    }

    private void acceptReader(Channel channel) {
        configure(channel, SEND_BUFFER_BYTES);
        hub.admission()
                .admitReader(channel)
                .ifPresentOrElse(
                        refusal -> refuse(channel, refusal, "kxo: " + refusal),
                        () -> channel.pipeline().addLast(new Reader(channel, hub, false)));
    }

    private void acceptController(Channel channel) {
        configure(channel, SEND_BUFFER_BYTES * Math.min(games, MAX_SEND_BUFFER_GAMES));
        channel.config().setAutoRead(false);
        hub.admission()
                .admitController()
                .ifPresentOrElse(
                        refusal -> refuse(channel, refusal, Channels.error(refusal)),
                        () -> channel.pipeline().addLast(new CommandDecoder(), new Controller(channel, hub)));
    }

    private void configure(Channel channel, int sendBuffer) {
        channel.config().setOption(ChannelOption.SO_SNDBUF, sendBuffer);
        channel.config().setRecvByteBufAllocator(new FixedRecvByteBufAllocator(Command.MAX_LINE_BYTES));
        hub.transport().allowHalfClosure(channel);
    }

    private void refuse(Channel channel, String cause, String line) {
        hub.log().log(cause);
        Channels.closeAfter(channel, line);
    }

    private ServerBootstrap bootstrap(Consumer<Channel> accept) {
        return new ServerBootstrap().group(loop).handler(new AcceptErrors()).childHandler(new ChannelInitializer<>() {
            @Override
            protected void initChannel(Channel channel) {
                accept.accept(channel);
            }
        });
    }

    static void await(ChannelFuture future) throws IOException {
        if (!future.awaitUninterruptibly().isSuccess()) {
            throw new IOException(Failure.reason(future.cause()), future.cause());
        }
    }

    /** For sending notices to systemd on the same loop. */
    EventLoop loop() {
        return loop;
    }

    @Override
    public void close() {
        loop.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly(2, TimeUnit.SECONDS);
    }

    /** Out of descriptors, accepting fails again at once. Pause it, so that the loop doesn't spin. */
    private final class AcceptErrors extends ChannelInboundHandlerAdapter {
        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            hub.log().log("cannot accept a connection: " + Failure.reason(cause) + "; trying again each second");
            context.channel().config().setAutoRead(false);
            Future<?> unused = context.executor()
                    .schedule(() -> context.channel().config().setAutoRead(true), 1, TimeUnit.SECONDS);
        }
    }
}
