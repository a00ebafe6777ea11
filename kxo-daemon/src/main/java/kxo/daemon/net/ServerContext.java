package kxo.daemon.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import java.io.IOException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import kxo.base.RateLimitedLog;
import kxo.protocol.Command;
import kxo.protocol.Response;

/** What all the connections of a server share. */
record ServerContext(
        Transport transport,
        Admission admission,
        Backend backend,
        RateLimitedLog log,
        ChangeLog changes,
        Executor lookups) {
    /** Finds a peer's account, which may take a while, and passes it on from another thread. */
    void withAccount(Supplier<String> account, Consumer<String> next) {
        lookups.execute(() -> next.accept(account.get()));
    }

    void noteChange(Supplier<String> account, Command command, Response response) {
        if (ChangeLog.isChange(command, response)) {
            withAccount(account, name -> changes.note(name, command));
        }
    }
    /** Closes a connection that has failed. A peer that goes away is no news; anything else is a fault of ours. */
    void abandon(Channel channel, Throwable cause) {
        if (!(cause instanceof IOException)) {
            log.log("a connection failed: " + cause);
        }
        ChannelFuture unused = channel.close();
    }

    /** Runs a step whose failure Netty would only log, which would leave the peer waiting. */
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
}
