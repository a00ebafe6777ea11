package kxo.daemon.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.util.ReferenceCountUtil;
import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import kxo.daemon.feed.Subscriber;
import kxo.daemon.feed.Subscription;
import kxo.daemon.feed.Topic;
import kxo.protocol.Event;
import kxo.protocol.EventJson;
import kxo.protocol.Response;
import org.jspecify.annotations.Nullable;

/**
 * Writes a stream to one client's socket, on the event loop. Only one write is in progress at a time. Data that a slow
 * client has not received yet waits in a queue that all clients of the stream share.
 */
final class ReaderConnection extends ChannelInboundHandlerAdapter implements Subscriber, Evictable {
    /** Larger arrays are written in pieces of this size, which limits the native memory that a stalled reader holds. */
    static final int MAX_WRITE_BYTES = 1 << 14;

    private static final int PROBE_SECONDS = 1;

    private final Channel channel;
    private final ServerContext server;
    private final Topic topic;
    private final Transport.DirectWriter direct;
    private @Nullable Subscription subscription;
    private boolean wroteSinceProbe;
    private @Nullable Future<?> probes;

    ReaderConnection(Channel channel, ServerContext server, Topic topic) {
        this.channel = channel;
        this.server = server;
        this.topic = topic;
        direct = server.transport().directWriter(channel);
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        subscription = server.backend().subscribe(topic, this);
    }

    private Subscription subscription() {
        return Objects.requireNonNull(subscription);
    }

    @Override
    public boolean accept(byte[] bytes) {
        wroteSinceProbe = true;
        return write(bytes, 0);
    }

    /** Writes the bytes from {@code start} on, and returns whether the kernel took them all. */
    private boolean write(byte[] bytes, int start) {
        try {
            for (int at = start; at < bytes.length; at += MAX_WRITE_BYTES) {
                int end = Math.min(at + MAX_WRITE_BYTES, bytes.length);
                int rest = at + direct.write(bytes, at, end - at);
                ChannelFuture sent =
                        rest == end ? null : channel.writeAndFlush(Unpooled.wrappedBuffer(bytes, rest, end - rest));
                if (sent != null && !sent.isSuccess()) {
                    // The socket is full. Netty sends the rest later, and the subscription then resumes.
                    sent.addListener(done -> {
                        if (!done.isSuccess()) {
                            close();
                        } else if (write(bytes, end)) {
                            server.guard(channel, subscription()::resume);
                        }
                    });
                    return false;
                }
            }
            return true;
        } catch (IOException e) {
            close();
            return false;
        }
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object ignored) {
        ReferenceCountUtil.release(ignored);
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof ChannelInputShutdownEvent && probes == null && channel.isOpen()) {
            // The client sends no more input, but may still be reading. Check regularly whether it has disconnected.
            probes = channel.eventLoop()
                    .scheduleWithFixedDelay(this::probe, PROBE_SECONDS, PROBE_SECONDS, TimeUnit.SECONDS);
            probe();
        }
    }

    private void probe() {
        try {
            if (!server.transport().probe(channel) && topic == Topic.EVENTS && !wroteSinceProbe) {
                subscription().sendIfIdle((EventJson.write(new Event.Other("ping")) + "\n").getBytes(UTF_8));
            }
            wroteSinceProbe = false;
        } catch (IOException e) {
            close();
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        server.abandon(channel, cause);
    }

    @Override
    public boolean isIdle() {
        return subscription().isBlocked();
    }

    @Override
    public void evict(String cause) {
        if (topic == Topic.PACKED) {
            // This stream is binary, so send no error message. The client would mistake the text for records.
            close();
        } else {
            server.hangUp(channel, topic == Topic.FRAMES ? "kxo: " + cause : new Response.Refusal(cause).line());
        }
    }

    @Override
    public void onStreamEnd() {
        server.admission().markDraining(channel);
    }

    @Override
    public void close() {
        ChannelFuture unused = channel.close();
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        if (probes != null) {
            probes.cancel(false);
        }
        server.backend().unsubscribe(topic, subscription());
    }
}
