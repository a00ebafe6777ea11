package kxo.daemon.net;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.LineBasedFrameDecoder;
import java.util.List;
import kxo.protocol.Command;

/** Splits the input into lines. A line that is too long is reported and skipped. The last line needs no newline. */
public final class CommandDecoder extends LineBasedFrameDecoder {
    public static final String TOO_LONG = "the line is too long: the limit is " + Command.MAX_LINE_BYTES + " bytes";

    CommandDecoder() {
        super(Command.MAX_LINE_BYTES, true, true);
    }

    @Override
    protected void decodeLast(ChannelHandlerContext context, ByteBuf rest, List<Object> lines) throws Exception {
        super.decodeLast(context, rest, lines);
        if (rest.isReadable()) {
            lines.add(rest.readRetainedSlice(rest.readableBytes()));
        }
    }
}
