/**
 * Lets guests play in the daemon. A guest is a person or a bot that sends the command {@code join} on a socket, and
 * then plays on an extra board. A guest that joins with the opponent {@code anyone} is on the <em>ladder</em>, where
 * the daemon chooses its opponents.
 *
 * <p>Start reading at {@link kxo.daemon.guest.Lobby}. This package uses the scheduler and the socket server, and
 * neither of them depends on this package.
 */
@NullMarked
package kxo.daemon.guest;

import org.jspecify.annotations.NullMarked;
