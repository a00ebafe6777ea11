package kxo.daemon.net;

import io.netty.channel.Channel;
import java.util.Optional;

/** Counts connections, so that we refuse one with a reason well before the kernel refuses us a descriptor. */
public final class Admission {
    public static final int MAX_CONTROLLERS = 1024;

    /** For the JVM's own files, the listening sockets, the record, and a connection that is being refused. */
    private static final int RESERVED_DESCRIPTORS = 32;

    /** Kept free of readers, so that a full daemon can still be asked about it. */
    private static final int SPARE_CONTROLLERS = 8;

    private final long maxConnections;
    private final int maxReaders;
    private int readers;
    private int controllers;

    /** {@code descriptors} is what the process may have open, less what its outside engines take. */
    public Admission(int maxReaders, long descriptors) {
        maxConnections = Math.max(SPARE_CONTROLLERS + 1, descriptors - RESERVED_DESCRIPTORS);
        this.maxReaders = (int) Math.min(maxReaders, maxConnections - SPARE_CONTROLLERS);
    }

    public int maxReaders() {
        return maxReaders;
    }

    /** Counts the channel as a reader until it closes, or says why not. */
    Optional<String> admitReader(Channel channel) {
        if (readers >= maxReaders || readers + controllers >= maxConnections) {
            return Optional.of(
                    "too many readers: the limit is " + maxReaders + "; raise --max-readers or the descriptor limit");
        }
        readers++;
        channel.closeFuture().addListener(closed -> readers--);
        return Optional.empty();
    }

    /** Counts a control connection until {@link #releaseController}, or says why not. */
    Optional<String> admitController() {
        long room = Math.min(MAX_CONTROLLERS, maxConnections - readers);
        if (controllers >= room) {
            return Optional.of("too many control connections: the limit is " + room + "; close some");
        }
        controllers++;
        return Optional.empty();
    }

    void releaseController() {
        controllers--;
    }
}
