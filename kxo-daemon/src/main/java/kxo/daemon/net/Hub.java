package kxo.daemon.net;

import java.io.IOException;
import kxo.base.RareLog;

/** What all the connections of a server share. */
record Hub(Transport transport, Admission admission, Feed frames, Feed events, Backend backend, RareLog log) {
    /** A peer that goes away is no news. Anything else is a fault of ours. */
    void logUnlessHangUp(Throwable cause) {
        if (!(cause instanceof IOException)) {
            log.log("a connection failed: " + cause);
        }
    }
}
