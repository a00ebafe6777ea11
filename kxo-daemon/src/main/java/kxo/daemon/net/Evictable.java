package kxo.daemon.net;

import io.netty.channel.ChannelHandler;

/** The handler of a connection that {@link Admission} may close to make room for another client. */
public interface Evictable extends ChannelHandler {
    /** Returns whether the client is neither sending commands nor reading. Idle clients are evicted first. */
    boolean isIdle();

    /** Tells the client why it is being evicted, and closes the connection. */
    void evict(String cause);
}
