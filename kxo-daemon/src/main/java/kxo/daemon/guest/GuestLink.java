package kxo.daemon.guest;

import kxo.protocol.BotLine;

/** The connection to one guest. The methods are called on the event loop, and must not block. */
public interface GuestLink {
    void send(BotLine line);

    void closeWithError(String cause);

    void close();
}
