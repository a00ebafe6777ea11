package kxo.daemon.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import kxo.json.JsonObject;

/** Ways to end a connection, where nobody waits to hear how it went. */
final class Channels {
    private Channels() {}

    static void close(Channel channel) {
        ChannelFuture unused = channel.close();
    }

    static void closeAfter(Channel channel, String line) {
        channel.writeAndFlush(buffer(line)).addListener(ChannelFutureListener.CLOSE);
    }

    static ByteBuf buffer(String line) {
        return Unpooled.wrappedBuffer((line + "\n").getBytes(UTF_8));
    }

    /** The reply to a command that can't be carried out. */
    static String error(String cause) {
        return new JsonObject().with("error", cause).toString();
    }
}
