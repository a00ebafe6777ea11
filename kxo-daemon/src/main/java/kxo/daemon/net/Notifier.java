package kxo.daemon.net;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.EventLoop;
import io.netty.channel.epoll.Epoll;
import io.netty.channel.epoll.EpollDomainDatagramChannel;
import io.netty.channel.unix.DomainSocketAddress;
import java.io.IOException;
import java.util.function.Consumer;

/** Sends systemd the datagrams of its sd_notify protocol, such as {@code READY=1}. */
public final class Notifier {
    private Notifier() {}

    /** Connects to {@code $NOTIFY_SOCKET}, where a leading {@code @} names an abstract socket. */
    public static Consumer<String> connect(EventLoop loop, String socket) throws IOException {
        if (!Epoll.isAvailable()) {
            throw new IOException("Netty's epoll library did not load");
        }
        ChannelFuture connected = new Bootstrap()
                .group(loop)
                .channelFactory(EpollDomainDatagramChannel::new)
                .handler(new ChannelInboundHandlerAdapter())
                .connect(new DomainSocketAddress(socket.startsWith("@") ? "\0" + socket.substring(1) : socket));
        Server.await(connected);
        return notice -> {
            ChannelFuture unused = connected.channel().writeAndFlush(Unpooled.copiedBuffer(notice, US_ASCII));
        };
    }
}
