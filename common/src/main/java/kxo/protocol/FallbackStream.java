package kxo.protocol;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.ClosedChannelException;
import org.apache.commons.io.function.IOSupplier;

/** Reads a connection, but goes over to another if the first hangs up without a word. Any thread may close it. */
final class FallbackStream extends InputStream {
    private final IOSupplier<InputStream> fallback;
    private volatile InputStream current;
    private boolean settled;

    FallbackStream(InputStream first, IOSupplier<InputStream> fallback) {
        current = first;
        this.fallback = fallback;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        if (!settled) {
            settled = true;
            try {
                int count = current.read(bytes, offset, length);
                if (count >= 0) {
                    return count;
                }
            } catch (ClosedChannelException closedByUs) {
                throw closedByUs;
            } catch (IOException e) {
                // A peer that hangs up without reading our command resets the connection.
            }
            current.close();
            current = fallback.get();
        }
        return current.read(bytes, offset, length);
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public void close() throws IOException {
        current.close();
    }
}
