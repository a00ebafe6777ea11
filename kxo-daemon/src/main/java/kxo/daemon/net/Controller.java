package kxo.daemon.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.handler.codec.TooLongFrameException;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import kxo.base.Failure;
import kxo.base.Text;
import kxo.protocol.Command;

/**
 * One connection to {@code control.sock}. It takes the next command only when the last reply has left, and reads more
 * only when it has no command left, so a client that never reads holds up nobody but itself.
 */
final class Controller extends SimpleChannelInboundHandler<ByteBuf> {
    private final Channel channel;
    private final Hub hub;
    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private boolean busy;
    private boolean inputEnded;
    private boolean watching;

    Controller(Channel channel, Hub hub) {
        this.channel = channel;
        this.hub = hub;
    }

    @Override
    public void channelActive(ChannelHandlerContext context) {
        proceed();
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, ByteBuf bytes) {
        String line = Text.trim(bytes.toString(UTF_8));
        if (!line.isEmpty()) {
            waiting.add(() -> run(line));
        }
    }

    @Override
    public void channelReadComplete(ChannelHandlerContext context) {
        proceed();
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof ChannelInputShutdownEvent) {
            inputEnded = true;
            proceed();
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        if (cause instanceof TooLongFrameException) {
            waiting.add(() ->
                    reply(Channels.error("the line is too long: the limit is " + Command.MAX_LINE_BYTES + " bytes")));
        } else {
            hub.logUnlessHangUp(cause);
            Channels.close(channel);
        }
    }

    @Override
    public void handlerRemoved(ChannelHandlerContext context) {
        if (!watching) {
            hub.admission().releaseController();
        }
    }

    private void proceed() {
        if (busy) {
            return;
        }
        Runnable next = waiting.poll();
        if (next != null) {
            busy = true;
            // Never in the middle of a read, since 'watch' takes the decoder out of the pipeline.
            channel.eventLoop().execute(next);
        } else if (inputEnded) {
            Channels.close(channel);
        } else {
            channel.read();
        }
    }

    private void run(String line) {
        Command command;
        try {
            command = Command.parse(line);
        } catch (IllegalArgumentException e) {
            reply(Channels.error(Failure.reason(e)));
            return;
        }
        if (command != Command.Simple.WATCH) {
            hub.backend().run(command, this::reply);
        } else if (channel.isOpen()) {
            watch();
        }
    }

    /** Commands that were received go on being carried out even if the client has left without its replies. */
    private void reply(String line) {
        channel.writeAndFlush(Channels.buffer(line)).addListener(sent -> {
            busy = false;
            proceed();
        });
    }

    private void watch() {
        watching = true;
        hub.admission().releaseController();
        Optional<String> refusal = hub.admission().admitReader(channel);
        if (refusal.isPresent()) {
            hub.log().log(refusal.get());
            Channels.closeAfter(channel, Channels.error(refusal.get()));
            return;
        }
        Reader reader = new Reader(channel, hub, true);
        channel.pipeline().remove(CommandDecoder.class);
        channel.pipeline().replace(this, "watcher", reader);
        if (inputEnded) {
            reader.inputEnded();
        } else {
            channel.config().setAutoRead(true);
        }
    }
}
