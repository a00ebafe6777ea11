package kxo.daemon.net;

import io.netty.channel.ChannelHandler;

/** The handler of a connection that holds one of the places that {@link Admission} counts. */
public interface Evictable extends ChannelHandler {
    /** Whether the client is doing nothing with its place. */
    boolean isIdle();

    /** Tells the client why it has lost its place, and closes the connection. */
    void evict(String cause);
}
