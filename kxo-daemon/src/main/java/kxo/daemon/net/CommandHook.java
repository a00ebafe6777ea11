package kxo.daemon.net;

import kxo.protocol.Command;

/** Lets a feature handle a command that takes over the connection, as {@code join} does. */
@FunctionalInterface
public interface CommandHook {
    /**
     * Called on the event loop. Returns true if the hook takes this command. The hook must then, now or later, call
     * either {@link ControlConnection#respond} or {@link ControlConnection#handOver}.
     */
    boolean handle(Command command, ControlConnection connection);
}
