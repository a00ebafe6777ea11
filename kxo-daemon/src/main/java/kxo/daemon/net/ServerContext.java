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
 * What all the connections of a {@link Server} share.
 *
 * @param log takes warnings
 * @param changes takes a line for each command that changed the games
 * @param lookups the thread that finds the name of a peer's account, which may take a while
 */
record ServerContext(
        Transport transport,
        Admission admission,
        Backend backend,
        CommandHook hook,
        RateLimitedLog log,
        Consumer<String> changes,
        Executor lookups) {
    /** Closes a connection that has failed. An I/O error means that the peer has gone, so only other causes are logged. */
    void abandon(Channel channel, Throwable cause) {
        if (!(cause instanceof IOException)) {
            log.log("a connection failed: " + cause);
        }
        ChannelFuture unused = channel.close();
    }

    /** Runs a step, and closes the connection if it throws. Netty would only log that, and leave the peer waiting. */
    void guard(Channel channel, Runnable step) {
        try {
            step.run();
        } catch (RuntimeException | Error e) {
            abandon(channel, e);
        }
    }

    /** Turns a peer away, with a line that says why. */
    void refuse(Channel channel, String cause, String line) {
        log.log(cause);
        channel.writeAndFlush(Unpooled.copiedBuffer(line + "\n", UTF_8)).addListener(ChannelFutureListener.CLOSE);
    }

    /** Sends a last line, and closes without waiting for a peer that doesn't read. */
    void hangUp(Channel channel, String line) {
        ChannelFuture unused = channel.writeAndFlush(Unpooled.copiedBuffer(line + "\n", UTF_8));
        ChannelFuture unusedClose = channel.close();
    }
}
