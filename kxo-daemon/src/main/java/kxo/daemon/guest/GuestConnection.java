package kxo.daemon.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.handler.codec.TooLongFrameException;
import java.util.concurrent.Executor;
import kxo.base.Text;
import kxo.daemon.net.CommandDecoder;
import kxo.daemon.net.CommandHook;
import kxo.daemon.net.ControlConnection;
import kxo.daemon.net.Evictable;
import kxo.protocol.BotLine;
import kxo.protocol.Command;
import kxo.protocol.Response;

/** The Netty handler for a guest's connection. It runs on the event loop, and passes each line to the {@link Lobby}. */
public final class GuestConnection extends SimpleChannelInboundHandler<ByteBuf> implements GuestLink, Evictable {
    /** A guest is disconnected if it sends this many unrequested lines between two of its turns. */
    private static final int MAX_STRAY_LINES = 1000;

    private final ControlConnection control;
    private final Channel channel;
    private final Lobby lobby;
    private final Executor executor;
    private int strayLines;

    private GuestConnection(ControlConnection control, Lobby lobby, Executor executor) {
        this.control = control;
        this.lobby = lobby;
        this.executor = executor;
        channel = control.channel();
    }

    /** Returns the handler of the command {@code join}. {@code executor} must run its tasks on the tick thread. */
    public static CommandHook joinCommand(Lobby lobby, Executor executor) {
        return (command, control) -> {
            if (command instanceof Command.Join join) {
                GuestConnection guest = new GuestConnection(control, lobby, executor);
                control.lookUpAccount(
                        account -> executor.execute(() -> lobby.join(join, account, guest, guest::replyToJoin)));
                return true;
            }
            return false;
        };
    }

    private void replyToJoin(Response response) {
        if (response instanceof BotLine.Joined joined) {
            channel.closeFuture().addListener(closed -> leave());
            if (control.handOver(this)) {
                send(joined);
            }
        } else {
            // If the join is refused, the client keeps its control connection, and may try again.
            control.respond(response);
        }
    }

    private void leave() {
        executor.execute(() -> lobby.leave(this));
    }

    @Override
    public void send(BotLine line) {
        if (line instanceof BotLine.YourTurn) {
            strayLines = 0;
        }
        if (channel.isWritable()) {
            ChannelFuture unused = channel.writeAndFlush(Unpooled.wrappedBuffer((line.line() + "\n").getBytes(UTF_8)));
        } else {
            // The guest has stopped reading.
            close();
        }
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, ByteBuf bytes) {
        if (!lobby.onLine(this, Text.trim(bytes.toString(UTF_8))) && ++strayLines == MAX_STRAY_LINES) {
            closeWithError("too many lines that answer no turn: the limit is " + MAX_STRAY_LINES);
        }
    }

    @Override
    public void closeWithError(String cause) {
        control.evict(cause);
    }

    @Override
    public boolean isIdle() {
        return false;
    }

    @Override
    public void evict(String cause) {
        executor.execute(() -> lobby.evict(this, cause));
    }

    /** Treats a half-closed socket as the guest leaving. The guest can still read the result of its game. */
    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof ChannelInputShutdownEvent) {
            leave();
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        if (cause instanceof TooLongFrameException) {
            closeWithError(CommandDecoder.TOO_LONG);
        } else {
            control.abandon(cause);
        }
    }

    @Override
    public void close() {
        ChannelFuture unused = channel.close();
    }
}
