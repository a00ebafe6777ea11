package kxo.daemon.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import java.io.IOException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import kxo.base.RateLimitedLog;

/**
 * The objects that all the connections of a {@link Server} share.
 *
 * @param log receives warnings
 * @param changes receives a line for each command that changed the games
 * @param lookups the thread that looks up account names, which may be slow
 */
public record ServerContext(
        Transport transport,
        Admission admission,
        Backend backend,
        CommandHook hook,
        RateLimitedLog log,
        Consumer<String> changes,
        Executor lookups) {
    /** Closes a failed connection. An I/O error only means that the peer has gone, so it is not logged. */
    void abandon(Channel channel, Throwable cause) {
        if (!(cause instanceof IOException)) {
            log.log("a connection failed: " + cause);
        }
        ChannelFuture unused = channel.close();
    }

    void guard(Channel channel, Runnable step) {
        try {
            step.run();
        } catch (RuntimeException | Error e) {
            // Netty would only log the exception, and leave the peer waiting.
            abandon(channel, e);
        }
    }

    void refuse(Channel channel, String cause, String line) {
        log.log(cause);
        channel.writeAndFlush(Unpooled.copiedBuffer(line + "\n", UTF_8)).addListener(ChannelFutureListener.CLOSE);
    }

    /** Sends a last line if the socket has room for it, and closes the connection at once. */
    void hangUp(Channel channel, String line) {
        ChannelFuture unused = channel.writeAndFlush(Unpooled.copiedBuffer(line + "\n", UTF_8));
        ChannelFuture unusedClose = channel.close();
    }
}
