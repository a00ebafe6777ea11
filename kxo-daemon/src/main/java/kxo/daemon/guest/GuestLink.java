package kxo.daemon.guest;

import kxo.protocol.BotLine;

/** The connection to one guest: a socket, or a test's stand-in. Its methods are called on the event loop, and must not block. */
public interface GuestLink {
    void send(BotLine line);

    /** Closes the connection, after an error that says why. */
    void expel(String cause);

    void close();
}
