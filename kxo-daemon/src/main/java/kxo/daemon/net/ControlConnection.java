package kxo.daemon.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.handler.codec.TooLongFrameException;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Supplier;
import kxo.base.Failure;
import kxo.base.Text;
import kxo.daemon.feed.Topic;
import kxo.protocol.Command;
import kxo.protocol.Flags;
import kxo.protocol.Response;

/**
 * Handles one connection to {@code control.sock} or {@code play.sock}, on the event loop. The next command runs only
 * after the last reply has been sent, and more input is read only when no command is waiting. A client that never reads
 * its replies therefore delays only itself.
 */
public final class ControlConnection extends SimpleChannelInboundHandler<ByteBuf> implements Evictable {
    private final Channel channel;
    private final ServerContext server;
    private final boolean privileged;
    private final Supplier<String> account;
    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private boolean busy;
    private boolean inputEnded;

    /** Whether the client has asked for a stream or joined as a guest, after which it sends no commands here. */
    private boolean handedOver;

    /** {@code privileged} says whether the client may give commands that affect everyone, as on control.sock. */
    ControlConnection(Channel channel, ServerContext server, boolean privileged) {
        this.privileged = privileged;
        account = server.transport().peerAccount(channel);
        this.channel = channel;
        this.server = server;
    }

    @Override
    public void channelActive(ChannelHandlerContext context) {
        runNextCommand();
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
        runNextCommand();
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof ChannelInputShutdownEvent) {
            inputEnded = true;
            runNextCommand();
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        if (cause instanceof TooLongFrameException) {
            waiting.add(() -> respond(new Response.Refusal(CommandDecoder.TOO_LONG)));
        } else {
            abandon(cause);
        }
    }

    @Override
    public void handlerRemoved(ChannelHandlerContext context) {
        if (!handedOver) {
            server.admission().releaseController(channel, privileged);
        }
    }

    @Override
    public boolean isIdle() {
        return !busy;
    }

    @Override
    public void evict(String cause) {
        server.hangUp(channel, new Response.Refusal(cause).line());
    }

    private void runNextCommand() {
        if (busy) {
            return;
        }
        Runnable next = waiting.poll();
        if (next != null) {
            busy = true;
            // Run the command in a later task, because the line decoder may still be running, and 'watch' removes it.
            channel.eventLoop().execute(() -> server.guard(channel, next));
        } else if (inputEnded) {
            ChannelFuture unused = channel.close();
        } else {
            channel.read();
        }
    }

    private void run(String line) {
        Command command;
        try {
            command = Command.parse(line);
        } catch (IllegalArgumentException e) {
            respond(new Response.Refusal(Failure.reason(e)));
            return;
        }
        if (!command.isForEveryone() && !privileged) {
            respond(new Response.Refusal(
                    "that affects everyone, so it needs control.sock, which is for the daemon's own user and group"));
        } else if (command == Command.Simple.WATCH) {
            if (becomeReader()) {
                stream(Topic.EVENTS);
            }
        } else if (command == Command.Simple.PACKED) {
            if (!server.backend().canPack()) {
                respond(new Response.Refusal("a packed record describes only three in a row on 4x4, among mcts, uct,"
                        + " negamax, minimax, alphabeta and rl; 'setup --preset module' starts such games"));
            } else if (becomeReader()) {
                stream(Topic.PACKED);
            }
        } else if (command == Command.Simple.TRACE) {
            trace();
        } else if (!server.hook().handle(command, this)) {
            server.backend().run(command, response -> {
                logIfChange(command, response);
                respond(response);
            });
        }
    }

    private void logIfChange(Command command, Response response) {
        boolean onlyAsks = command.isForEveryone() || command.equals(new Command.Setup(List.of()));
        if (onlyAsks || command == Command.Simple.STEP || response instanceof Response.Refusal) {
            return;
        }
        boolean ends = command instanceof Command.State state
                && state.applyTo(Flags.RUNNING).end();
        String change = ends ? " ended the games" : " changed the games: " + command.line();
        lookUpAccount(name -> server.changes().accept(Text.escape(name + change)));
    }

    /** Finds the client's Unix account name on another thread, because the lookup may be slow. */
    public void lookUpAccount(Consumer<String> next) {
        server.lookups().execute(() -> next.accept(account.get()));
    }

    /** Sends the reply to the current command, and then runs the next command. */
    public void respond(Response response) {
        send(response.chunks().iterator());
    }

    /** Sends a reply one chunk at a time. If the client has disconnected, its remaining commands still run. */
    private void send(Iterator<byte[]> rest) {
        server.guard(
                channel,
                () -> channel.writeAndFlush(Unpooled.wrappedBuffer(rest.next())).addListener(sent -> {
                    if (sent.isSuccess() && rest.hasNext()) {
                        SleepingEventLoop.afterPoll(channel.eventLoop()).execute(() -> send(rest));
                    } else {
                        busy = false;
                        runNextCommand();
                    }
                }));
    }

    /** Counts the connection as a reader from now on. Returns false if the connection is closed or refused. */
    private boolean becomeReader() {
        if (!channel.isOpen()) {
            return false;
        }
        handedOver = true;
        server.admission().releaseController(channel, privileged);
        Optional<String> refusal = server.admission().admitReader(channel);
        refusal.ifPresent(cause -> server.refuse(channel, cause, new Response.Refusal(cause).line()));
        return refusal.isEmpty();
    }

    /** Streams the trace. The connection does not count as a reader, because tracing doesn't keep games running. */
    private void trace() {
        if (channel.isOpen()) {
            handedOver = true;
            channel.closeFuture().addListener(closed -> server.admission().releaseController(channel, privileged));
            stream(Topic.TRACE);
        }
    }

    private void stream(Topic topic) {
        channel.pipeline().remove(CommandDecoder.class);
        replaceWith(new ReaderConnection(channel, server, topic));
    }

    /** Lets {@code handler} take over. Returns false if the connection is closed or there are too many readers. */
    public boolean handOver(ChannelHandler handler) {
        boolean admitted = becomeReader();
        if (admitted) {
            replaceWith(handler);
        }
        return admitted;
    }

    private void replaceWith(ChannelHandler handler) {
        channel.pipeline().replace(this, "stream", handler);
        if (inputEnded) {
            // The client shut its sending side before the new handler was added, so repeat that event for the handler.
            channel.pipeline().fireUserEventTriggered(ChannelInputShutdownEvent.INSTANCE);
        } else {
            channel.config().setAutoRead(true);
        }
    }

    public void abandon(Throwable cause) {
        server.abandon(channel, cause);
    }

    public Channel channel() {
        return channel;
    }
}
