/**
 * Guests: people and bots who send {@code join} and play on extra boards. Start at {@link kxo.daemon.guest.Lobby}. This
 * package builds on the engine and the sockets, and neither of those imports it.
 */
@NullMarked
package kxo.daemon.guest;

import org.jspecify.annotations.NullMarked;
