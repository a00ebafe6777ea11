package kxo.daemon.net;

import kxo.protocol.Command;

/** Lets a feature carry out a command that needs the connection itself, and not only a reply. */
@FunctionalInterface
public interface CommandHook {
    /**
     * Called on the event loop. Returns true if the hook takes this command. The hook must then, now or later, call either
     * {@link ControlConnection#respond} or {@link ControlConnection#handOver}.
     */
    boolean takes(Command command, ControlConnection connection);
}
