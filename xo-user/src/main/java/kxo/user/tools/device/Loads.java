package kxo.user.tools.device;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import kxo.protocol.BoardLoad;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** Builds the reply to the kernel module's ioctl that reports each agent's load average. Not thread-safe. */
final class Loads {
    /** The ioctl's request number. In C it is {@code _IOR('k', 1, ...)} with a 36-byte result. */
    static final int IOCTL = 0x80246b01;

    private static final int BYTES = 36;

    /** How long the loads are cached, so that a program that repeats the ioctl doesn't flood the daemon. */
    private static final long CACHE_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private final IOSupplier<List<BoardLoad>> daemon;
    private final LongSupplier clock;
    private byte @Nullable [] cached;
    private long cachedAtNanos;

    Loads(IOSupplier<List<BoardLoad>> daemon, LongSupplier clock) {
        this.daemon = daemon;
        this.clock = clock;
    }

    /** Returns two 16-bit loads, X's and then O's, for each of nine boards. Boards that are not in use are zero. */
    byte[] read() throws IOException {
        if (cached == null || clock.getAsLong() - cachedAtNanos >= CACHE_NANOS) {
            ByteBuffer bytes = ByteBuffer.allocate(BYTES).order(ByteOrder.LITTLE_ENDIAN);
            for (BoardLoad board : daemon.get()) {
                bytes.putShort(pack(board.x())).putShort(pack(board.o()));
            }
            cached = bytes.array();
            cachedAtNanos = clock.getAsLong();
        }
        return cached;
    }

    /** Encodes a load as the kernel module does: {@code whole * 128 + hundredths}, truncated. 1.059 becomes 133. */
    private static short pack(double load) {
        int hundredths = BigDecimal.valueOf(load).movePointRight(2).intValue();
        return (short) (hundredths / 100 * 128 + hundredths % 100);
    }
}
