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

/** The answer to the kernel module's load ioctl. For one thread alone. */
final class Loads {
    /** {@code _IOR('k', 1, 36 bytes)}. */
    static final int IOCTL = 0x80246b01;

    private static final int BYTES = 36;

    /** Loads change once a second, so a program that asks in a loop need not keep the daemon busy. */
    private static final long FRESH_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private final IOSupplier<List<BoardLoad>> daemon;
    private final LongSupplier clock;
    private byte @Nullable [] answer;
    private long askedAt;

    Loads(IOSupplier<List<BoardLoad>> daemon, LongSupplier clock) {
        this.daemon = daemon;
        this.clock = clock;
    }

    /** For each of nine boards, X's load and then O's. A board that the daemon lacks has zeros. */
    byte[] answer() throws IOException {
        if (answer == null || clock.getAsLong() - askedAt >= FRESH_NANOS) {
            ByteBuffer bytes = ByteBuffer.allocate(BYTES).order(ByteOrder.LITTLE_ENDIAN);
            for (BoardLoad board : daemon.get()) {
                bytes.putShort(pack(board.x())).putShort(pack(board.o()));
            }
            answer = bytes.array();
            askedAt = clock.getAsLong();
        }
        return answer;
    }

    /** The whole part lies above seven bits of hundredths, which are cut and not rounded, as in the kernel. */
    private static short pack(double load) {
        int hundredths = BigDecimal.valueOf(load).movePointRight(2).intValue();
        return (short) (hundredths / 100 * 128 + hundredths % 100);
    }
}
