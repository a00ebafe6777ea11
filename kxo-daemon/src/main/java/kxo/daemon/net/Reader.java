package kxo.daemon.net;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.util.ReferenceCountUtil;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * One connection to a {@link Feed}. It has at most one write under way, and its backlog is just its place in the
 * feed. When that is too old, the reader lets go of it, and is welcomed again to the present once it can take more.
 */
public final class Reader extends ChannelInboundHandlerAdapter {
    /** Larger chunks are written in pieces, which bounds the memory that a stalled reader pins. */
    static final int MAX_WRITE_BYTES = 1 << 14;

    private static final byte[] NOTHING = new byte[0];
    private static final byte[] PING = "{\"event\":\"ping\"}\n".getBytes(US_ASCII);
    private static final int PROBE_SECONDS = 1;

    private enum Phase {
        AWAITING_WELCOME,
        LIVE,
        BEHIND,
        CATCHING_UP,
        ENDING
    }

    private final Channel channel;
    private final Hub hub;
    private final boolean watcher;
    private final Feed feed;
    private Phase phase = Phase.AWAITING_WELCOME;

    /** The last chunk that was begun, while the reader follows the feed. */
    private @Nullable Chunk place;

    private byte[] bytes = NOTHING;
    private int written;
    private boolean blocked;

    /** While ending: all that is still owed. */
    private byte[] farewell = NOTHING;

    private boolean wroteSinceProbe;
    private @Nullable Future<?> probes;

    Reader(Channel channel, Hub hub, boolean watcher) {
        this.channel = channel;
        this.hub = hub;
        this.watcher = watcher;
        feed = watcher ? hub.events() : hub.frames();
    }

    /** Whether it reads events rather than frames. */
    public boolean isWatcher() {
        return watcher;
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        hub.backend().join(this);
    }

    void welcome(byte[] present) {
        if (channel.isOpen()) {
            feed.add(this);
            phase = Phase.LIVE;
            place = feed.newest();
            begin(present);
            pump();
        }
    }

    void published(int items) {
        if (place == null) {
            feed.countDropped(items);
        } else if (!blocked) {
            pump();
        } else if (feed.isTooFarBehind(place)) {
            feed.countDropped(feed.newest().total - place.total);
            place = null;
            phase = Phase.BEHIND;
        }
    }

    /** Closes the connection after what is owed to it, and then {@code last}, however long the peer takes. */
    void end(byte[] last) {
        feed.remove(this);
        phase = Phase.ENDING;
        farewell = last;

        // Holding on to a place would pin everything that is published from now on.
        if (place != null) {
            ByteArrayOutputStream owed = new ByteArrayOutputStream();
            for (Chunk chunk = place.next; chunk != null; chunk = chunk.next) {
                owed.writeBytes(chunk.bytes);
            }
            owed.writeBytes(last);
            farewell = owed.toByteArray();
            place = null;
        }
        pump();
    }

    private void begin(byte[] next) {
        bytes = next;
        written = 0;
    }

    private void pump() {
        try {
            while (!blocked && channel.isOpen() && (written < bytes.length || takeNext())) {
                write();
            }
        } catch (IOException e) {
            close();
        }
    }

    private boolean takeNext() {
        begin(NOTHING);
        if (place != null && place.next != null) {
            place = place.next;
            begin(place.bytes);
        } else if (phase == Phase.BEHIND) {
            phase = Phase.CATCHING_UP;
            hub.backend().catchUp(this);
        } else if (phase == Phase.ENDING) {
            begin(farewell);
            farewell = NOTHING;
            if (bytes.length == 0) {
                close();
            }
        }
        return bytes.length > 0;
    }

    private void write() throws IOException {
        int length = Math.min(MAX_WRITE_BYTES, bytes.length - written);
        int taken = hub.transport().writeNow(channel, bytes, written, length);
        int rest = written + taken;
        written += length;
        wroteSinceProbe = true;
        if (taken < length) {
            // Netty waits for room in the kernel's buffer, and tells us when this piece has gone.
            ChannelFuture sent = channel.writeAndFlush(Unpooled.wrappedBuffer(bytes, rest, length - taken));
            blocked = !sent.isSuccess();
            if (blocked) {
                sent.addListener((ChannelFutureListener) this::unblock);
            }
        }
    }

    private void unblock(ChannelFuture sent) {
        if (sent.isSuccess()) {
            blocked = false;
            pump();
        } else {
            close();
        }
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object ignored) {
        ReferenceCountUtil.release(ignored);
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof ChannelInputShutdownEvent) {
            inputEnded();
        }
    }

    /** The peer has closed, or only shut its sending side. While no frames flow, only probing tells which. */
    void inputEnded() {
        if (probes == null && channel.isOpen()) {
            probes = channel.eventLoop()
                    .scheduleWithFixedDelay(this::probe, PROBE_SECONDS, PROBE_SECONDS, TimeUnit.SECONDS);
            probe();
        }
    }

    private void probe() {
        try {
            if (!hub.transport().probe(channel) && watcher && phase == Phase.LIVE && !blocked && !wroteSinceProbe) {
                begin(PING);
                pump();
            }
            wroteSinceProbe = false;
        } catch (IOException e) {
            close();
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        hub.logUnlessHangUp(cause);
        close();
    }

    private void close() {
        Channels.close(channel);
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        if (probes != null) {
            probes.cancel(false);
        }
        place = null;
        feed.remove(this);
        hub.backend().leave(this);
    }
}
